package dev.umpire.rules.tree;

/**
 * The table of operators and built-in functions: for each, its signature, its errors, its runtime and its cost. The type
 * checker and the compiler work from this table alone. Functions of one name are told apart by their arguments.
 */
public enum Op {
    // Arithmetic. Division and remainders round down.
    ADD("a:int b:int -> int", Fails.OVERFLOW, "Ints.add($*, $site)", 1),
    SUBTRACT("a:int b:int -> int", Fails.OVERFLOW, "Ints.subtract($*, $site)", 1),
    MULTIPLY("a:int b:int -> int", Fails.OVERFLOW, "Ints.multiply($*, $site)", 1),
    DIVIDE("a:int b:int -> int", Fails.ARGUMENTS, "Ints.divide($*, $site)", 4),
    MODULO("a:int b:int -> int", Fails.ARGUMENTS, "Ints.modulo($*, $site)", 4),
    POWER("a:int b:int -> int", Fails.ARGUMENTS, "Ints.power($*, $site)", 12),
    NEGATE("a:int -> int", Fails.OVERFLOW, "Ints.negate($*, $site)", 1),
    BIT_AND("a:int b:int -> int", Fails.NEVER, "$0 & $1", 1),
    BIT_OR("a:int b:int -> int", Fails.NEVER, "$0 | $1", 1),
    XOR("a:int b:int -> int", Fails.NEVER, "$0 ^ $1", 1),
    SHIFT_LEFT("a:int b:int -> int", Fails.ARGUMENTS, "Ints.shiftLeft($*, $site)", 1),
    SHIFT_RIGHT("a:int b:int -> int", Fails.ARGUMENTS, "Ints.shiftRight($*, $site)", 1),
    MIN("a:int b:int -> int", Fails.NEVER, "Math.min($*)", 1),
    MAX("a:int b:int -> int", Fails.NEVER, "Math.max($*)", 1),
    GCD("a:int b:int -> int", Fails.OVERFLOW, "Ints.gcd($*, $site)", 40),
    ABS("abs n:int -> int", Fails.OVERFLOW, "Ints.abs($*, $site)", 1),
    ISQRT("isqrt n:int -> int", Fails.ARGUMENTS, "Ints.isqrt($*, $site)", 12),
    POPCOUNT("popcount n:int -> int", Fails.ARGUMENTS, "Ints.popcount($*, $site)", 1),
    BIT_LENGTH("bit_length n:int -> int", Fails.ARGUMENTS, "Ints.bitLength($*, $site)", 1),
    BINOM("binom n:int k:int -> int", Fails.OVERFLOW, "Ints.binom($*, $site)", 40),
    LEAST_PRIME_FACTOR("least_prime_factor n:int -> int", Fails.ARGUMENTS, "leastPrimeFactor($*, $site)", Op.METERED),
    PRIME_COUNT("prime_count n:int -> int", Fails.NEVER, "primeCount($*)", Op.METERED),
    IS_PRIME("is_prime n:int -> bool", Fails.NEVER, "isPrime($*)", Op.METERED),
    IS_FIBONACCI("is_fibonacci n:int -> bool", Fails.NEVER, "Ints.isFibonacci($*)", 40),
    PRIME_FACTORS("prime_factors n:int -> ints", Fails.ARGUMENTS, "primeFactors($*, $site)", Op.METERED),
    DIVISORS("divisors n:int -> ints", Fails.ARGUMENTS, "divisors($*, $site)", Op.METERED),

    // Two values of one type, compared. The runtime is the Java operator.
    EQUAL("a:any b:any -> bool", Fails.NEVER, "==", 1),
    NOT_EQUAL("a:any b:any -> bool", Fails.NEVER, "!=", 1),
    LESS("a:any b:any -> bool", Fails.NEVER, "<", 1),
    AT_MOST("a:any b:any -> bool", Fails.NEVER, "<=", 1),
    GREATER("a:any b:any -> bool", Fails.NEVER, ">", 1),
    AT_LEAST("a:any b:any -> bool", Fails.NEVER, ">=", 1),

    // AND, OR and IF evaluate only the arguments that they need.
    NOT("a:bool -> bool", Fails.NEVER, "!$0", 1),
    AND("a:bool b:bool -> bool", Fails.NEVER, "", 1),
    OR("a:bool b:bool -> bool", Fails.NEVER, "", 1),
    IF("condition:bool then:any otherwise:any -> any", Fails.NEVER, "", 1),

    // LIST and TUPLE take any number of arguments. A part's index is a constant from 0.
    LIST("-> any", Fails.NEVER, "", 1),
    TUPLE("-> any", Fails.NEVER, "", 1),
    PART("tuple:any index:int -> any", Fails.NEVER, "", 1),

    // Sequences. The compiler builds flat ones in line, so `Lists` serves only the nested.
    // A negative index counts from the end, and a slice's missing bound is 0 or the largest int.
    LENGTH("len a:sequence -> int", Fails.NEVER, "", 1),
    INDEX("a:sequence i:int -> element", Fails.ARGUMENTS, "", 1),
    SLICE("a:sequence from:int to:int -> sequence", Fails.NEVER, "Lists.slice($*, budget)", Op.METERED),
    CONCAT("a:sequence b:sequence -> sequence", Fails.NEVER, "", Op.METERED),
    REPEAT("a:sequence times:int -> sequence", Fails.NEVER, "Lists.repeat($*, budget)", Op.METERED),
    SORTED("sorted a:sequence -> sequence", Fails.NEVER, "Lists.sorted($*, budget)", Op.METERED),
    REVERSED("reversed a:sequence -> sequence", Fails.NEVER, "Lists.reversed($*, budget)", Op.METERED),
    WITHOUT(
            "without a:sequence index:int -> sequence",
            Fails.ARGUMENTS,
            "Lists.without($*, budget, $site)",
            Op.METERED),
    DISTINCT("distinct a:sequence -> sequence", Fails.NEVER, "$of.distinct($*, budget)", Op.METERED),
    DIFFERENCE("a:list b:list -> list", Fails.NEVER, "$of.difference($*, budget)", Op.METERED),
    LEAST("a:list -> element", Fails.ARGUMENTS, "Lists.extreme($0, -1, budget, $site)", Op.METERED),
    GREATEST("a:list -> element", Fails.ARGUMENTS, "Lists.extreme($0, 1, budget, $site)", Op.METERED),
    PUT("put a:sequence places:ints x:element -> sequence", Fails.ARGUMENTS, "$of.put($*, budget, $site)", Op.METERED),

    // Within a text, these three look for a text of any length. Occurrences do not overlap.
    IS_IN("x:element a:sequence -> bool", Fails.NEVER, "$of.contains($1, $0, budget)", Op.METERED),
    OCCURRENCES("count a:sequence x:element -> int", Fails.NEVER, "$of.count($*, budget)", Op.METERED),
    FIND("index a:sequence x:element -> int", Fails.NEVER, "$of.find($*, budget)", Op.METERED),

    // Texts.
    PARSE_INT("int s:text -> int", Fails.ARGUMENTS, "Texts.parse($*, $site)", 1),
    DIGITS("str n:int -> text", Fails.NEVER, "Texts.digits($*, budget)", Op.METERED),
    PIECES("pieces s:text mark:text -> texts", Fails.ARGUMENTS, "Texts.pieces($*, budget, $site)", Op.METERED),
    LETTERS("first:text last:text -> text", Fails.ARGUMENTS, "Texts.letters($*, budget, $site)", Op.METERED),

    // Grids.
    CELLS("cells g:rows -> pairs", Fails.NEVER, "grids.cells($*)", Op.METERED),
    SIDES("neighbours g:rows i:int j:int -> pairs", Fails.NEVER, "grids.neighbours($*)", Op.METERED),
    PUT_CELLS("put g:rows places:pairs x:cell -> rows", Fails.ARGUMENTS, "grids.put($*, $site)", Op.METERED),

    // Graphs.
    NEIGHBOURS("neighbours g:pairs v:int -> ints", Fails.NEVER, "Graphs.neighbours($*, budget, $site)", Op.METERED),
    DEGREE("degree g:pairs v:int -> int", Fails.NEVER, "Graphs.degree($*, budget, $site)", Op.METERED),
    SUCCESSORS("successors g:pairs v:int -> ints", Fails.NEVER, "Graphs.successors($*, budget, $site)", Op.METERED),
    DISTANCE("distance g:pairs u:int v:int -> int", Fails.NEVER, "Graphs.distance($*, budget, $site)", Op.METERED),
    COMPONENT("component g:pairs v:int -> ints", Fails.NEVER, "Graphs.component($*, budget, $site)", Op.METERED),
    PARENT("parent g:pairs root:int v:int -> int", Fails.ARGUMENTS, "Graphs.parent($*, budget, $site)", Op.METERED),
    CHILDREN(
            "children g:pairs root:int v:int -> ints",
            Fails.ARGUMENTS,
            "Graphs.children($*, budget, $site)",
            Op.METERED),
    SUBTREE("subtree g:pairs root:int v:int -> ints", Fails.ARGUMENTS, "Graphs.subtree($*, budget, $site)", Op.METERED),

    // Only the type checker writes these: a value as a judge prints it, and an error with this cause, of the node's
    // type.
    PRINTED("a:any -> text", Fails.NEVER, "Texts.printed($*, budget)", Op.METERED),
    FAIL("cause:text -> any", Fails.ARGUMENTS, "", 1);

    /** The cost of an operation whose runtime counts its own steps. */
    private static final int METERED = 0;

    /** When an operation has no value. */
    public enum Fails {
        NEVER,
        /** Only when its result does not fit in 64 bits. */
        OVERFLOW,
        /** For some arguments even among unbounded ints, such as a zero divisor. */
        ARGUMENTS
    }

    @SuppressWarnings("ImmutableEnumChecker") // Nothing changes its lists.
    private final Signature signature;

    private final Fails fails;
    private final String runtime;
    private final int cost;

    Op(String signature, Fails fails, String runtime, int cost) {
        this.signature = Signature.of(signature);
        this.fails = fails;
        this.runtime = runtime;
        this.cost = cost;
    }

    public Signature signature() {
        return signature;
    }

    public Fails fails() {
        return fails;
    }

    /**
     * The Java that computes it, or nothing if the compiler writes it in line. {@code $0} is an argument, {@code $*} all of
     * them, {@code $site} the place for an error, and {@code $of} the class for flat sequences or that for nested lists.
     */
    public String runtime() {
        return runtime;
    }

    /** What it is charged in advance, in quarters of a step. */
    public int quarterSteps() {
        return Math.max(1, cost);
    }

    /** Whether its time depends on its arguments, so that its runtime counts steps as it goes. */
    public boolean isMetered() {
        return cost == METERED;
    }

    /** Whether this is one of the six comparisons. */
    public boolean isComparison() {
        return compareTo(EQUAL) >= 0 && compareTo(AT_LEAST) <= 0;
    }
}
