-- A guest has the person_id 0 and their address in guest_email, which many rows can share. With a password, the row is a
-- sign-up that waits for its link.
ALTER TABLE customer
    ADD COLUMN guest_email VARCHAR(254),
    ADD COLUMN language    VARCHAR(35),
    ADD KEY by_guest_email (guest_email);

-- A role now counts once the address is proven. Those who had yet to accept one prove it by their invitation.
UPDATE customer SET email_verified = FALSE WHERE role IS NOT NULL AND NOT role_accepted;
ALTER TABLE customer DROP COLUMN role_accepted;
