package dev.umpire.cli.command;

/** The help of the options that several commands share. */
final class Help {
    static final String FILE = "A .game file.";
    static final String READING = "Use this reading of the rules.";
    static final String UPTO = "Replace caps, as in n=14 or 'len(a)=5'.";
    static final String FIXED = "Fix an input, as in k=4.";
    static final String JSON = "Print one JSON object.";

    private Help() {}
}
