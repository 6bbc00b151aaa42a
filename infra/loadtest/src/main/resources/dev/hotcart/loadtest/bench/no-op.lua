-- Asks for the shop's constant description.
require("common")

wrk.path = "/api/v1/shop"
