package dev.hotcart.app.console;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AfterSalePagesTest extends InBrowser {
    private final Item mug = shop.newItem(1000, 5);
    private final Client ada = shop.newCustomer();

    @Test
    void anOrderIsCorrectedShippedReturnedAndBooked(@TempDir Path folder) throws IOException {
        String order = ada.pay(ada.order(json(
                                "{'lines':[{'sku':'%s','quantity':2}],'shipTo':{'name':'Ada','street':'1 Old Street','city':'Bonn','country':'DE'}}",
                                mug.sku()))
                        .id())
                .id();
        browser.openAs(ada, "/orders/" + order);
        browser.press("Change the address");
        browser.type("street", "2 New Street");
        browser.confirm("Save");
        browser.sees("main", "2 New Street", "Address changed");

        browser.openAs(shop.admin(), "/office/shipments");
        browser.field("file")
                .sendKeys(Files.writeString(folder.resolve("carrier.csv"), order + ",DHL,007\n2.6E+17,DHL,8\n")
                        .toString());
        browser.press("Mark as shipped");
        browser.sees("main", "Shipped 1", "2.6E+17 looks rounded");

        browser.openAs(ada, "/orders/" + order);
        browser.press("Return something");
        browser.type("units0", "1");
        browser.type("reason", "Chipped");
        browser.confirm("Send the request");
        browser.sees("[aria-label=Returns]", "1 × Test item", "Requested");

        browser.openAs(shop.admin(), "/office/returns");
        browser.press("Receive: order " + order);
        browser.confirm("Receive and refund");
        browser.sees("main", "Chipped", "Received");
        browser.open("/office/reports");
        browser.sees("main", "DE 19%", "CN-");

        browser.openAs(ada, "/orders/" + order);
        browser.run("const open = window.open; window.open = () => (window.tab = open())");
        browser.press("Invoice");
        browser.eventually(() -> assertThat(
                        browser.run(
                                "return tab.document.querySelector('h1')?.textContent + ' ' + tab.document.styleSheets[0]?.cssRules.length"))
                .asString()
                .matches("Invoice INV-\\d+ \\d\\d"));
        browser.run("tab.close()");
    }
}
