package dev.hotcart.loadtest.load;

import picocli.CommandLine.Command;

@Command(
        name = "load",
        description = "Run a scenario against the running shop, or against --url.",
        synopsisSubcommandLabel = "SCENARIO",
        commandListHeading = "Scenarios:%n",
        subcommands = {FlashSale.class, Browse.class, Checkout.class, Draw.class, Line.class})
public final class Load {}
