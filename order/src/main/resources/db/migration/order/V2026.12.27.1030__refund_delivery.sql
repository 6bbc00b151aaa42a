-- How the sending of a refund has gone, in either of its homes. One that a provider has not reported on has no row.
CREATE TABLE refund_delivery (
    refund_id  BIGINT       NOT NULL PRIMARY KEY,
    payment_id VARCHAR(255) NOT NULL,
    failures   INT          NOT NULL,
    -- Set from a failure until someone asks for another try.
    failure    VARCHAR(400),
    -- The provider's own id of the refund that settled it.
    reference  VARCHAR(255),
    -- Its events besides one refund.due and one refund.settled, which count in the payment's version too.
    detours    INT          NOT NULL,
    KEY by_payment (payment_id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
