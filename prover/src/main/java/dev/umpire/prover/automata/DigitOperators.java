package dev.umpire.prover.automata;

import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What each operator and built-in that automata can express comes to. */
final class DigitOperators {
    /** All that {@link #apply} can translate, so that rules with anything else are turned away before any work. */
    static final Set<Op> KNOWN = EnumSet.of(
            Op.ADD,
            Op.SUBTRACT,
            Op.NEGATE,
            Op.MULTIPLY,
            Op.DIVIDE,
            Op.MODULO,
            Op.POWER,
            Op.SHIFT_LEFT,
            Op.SHIFT_RIGHT,
            Op.MIN,
            Op.MAX,
            Op.ABS,
            Op.BIT_AND,
            Op.BIT_OR,
            Op.XOR,
            Op.POPCOUNT,
            Op.BIT_LENGTH,
            Op.ISQRT,
            Op.IS_FIBONACCI,
            Op.EQUAL,
            Op.NOT_EQUAL,
            Op.LESS,
            Op.AT_MOST,
            Op.GREATER,
            Op.AT_LEAST,
            Op.NOT,
            Op.AND,
            Op.OR,
            Op.IF,
            Op.LIST,
            Op.CONCAT,
            Op.INDEX,
            Op.IS_IN);

    private final DigitReader reader;
    private final Quantities ints;
    private final Relations relations;
    private final DigitFunctions functions;

    DigitOperators(DigitReader reader, Quantities ints) {
        this.reader = reader;
        this.ints = ints;
        relations = ints.relations;
        functions = new DigitFunctions(ints);
    }

    Meaning apply(Expr.Apply apply, Setting setting) {
        if (!KNOWN.contains(apply.op())) {
            throw DigitReader.beyond(apply.span());
        }
        if (apply.op() == Op.IF) {
            return choice(apply.args(), setting);
        }
        if (apply.type() == ValueType.LIST) {
            return new Meaning.Entries(apply.args().stream()
                    .flatMap(arg -> apply.op() == Op.LIST
                            ? Stream.of(new Meaning.Entry(relations.truth(true), reader.number(arg, setting)))
                            : reader.entries(arg, setting).stream())
                    .toList());
        }
        return apply.type() == ValueType.BOOL
                ? new Meaning.Holding(condition(apply, setting))
                : new Meaning.Amount(number(apply, setting));
    }

    private Meaning choice(List<Expr> args, Setting setting) {
        Relation test = reader.truth(args.get(0), setting);
        Relation fails = relations.not(test);
        Setting then = setting.where(test);
        Setting otherwise = setting.where(fails);
        ValueType type = args.get(1).type();
        if (type == ValueType.BOOL) {
            return new Meaning.Holding(relations.or(
                    relations.and(test, reader.truth(args.get(1), then)),
                    relations.and(fails, reader.truth(args.get(2), otherwise))));
        }
        if (type == ValueType.LIST) {
            return new Meaning.Entries(Stream.concat(
                            only(test, reader.entries(args.get(1), then)),
                            only(fails, reader.entries(args.get(2), otherwise)))
                    .toList());
        }
        return new Meaning.Amount(
                ints.choice(test, reader.number(args.get(1), then), reader.number(args.get(2), otherwise)));
    }

    private Stream<Meaning.Entry> only(Relation test, List<Meaning.Entry> entries) {
        return entries.stream().map(entry -> new Meaning.Entry(relations.and(test, entry.isPresent()), entry.value()));
    }

    private Relation condition(Expr.Apply apply, Setting setting) {
        List<Expr> args = apply.args();
        if (apply.op() == Op.NOT || apply.op() == Op.AND || apply.op() == Op.OR) {
            Relation first = reader.truth(args.get(0), setting);
            return switch (apply.op()) {
                case AND -> relations.and(first, reader.truth(args.get(1), setting.where(first)));
                case OR -> relations.or(first, reader.truth(args.get(1), setting.where(relations.not(first))));
                default -> relations.not(first);
            };
        }
        Quantity a = reader.number(args.get(0), setting);
        if (apply.op() == Op.IS_FIBONACCI) {
            return functions.isFibonacci(a);
        }
        if (apply.op() == Op.IS_IN) {
            return relations.or(reader.entries(args.get(1), setting).stream()
                    .map(entry -> relations.and(entry.isPresent(), ints.equal(a, entry.value())))
                    .toList());
        }
        Quantity b = reader.number(args.get(1), setting);
        return switch (apply.op()) {
            case EQUAL -> ints.equal(a, b);
            case NOT_EQUAL -> relations.not(ints.equal(a, b));
            case LESS -> ints.less(a, b);
            case AT_MOST -> ints.atMost(a, b);
            case GREATER -> ints.less(b, a);
            case AT_LEAST -> ints.atMost(b, a);
            default -> throw DigitReader.beyond(apply.span());
        };
    }

    private Quantity number(Expr.Apply apply, Setting setting) {
        List<Expr> args = apply.args();
        if (apply.op() == Op.INDEX) {
            return element(apply, setting);
        }
        if (apply.op() == Op.ISQRT) {
            return rootOfFiveSquares(apply, setting);
        }
        Quantity a = reader.number(args.get(0), setting);
        return switch (apply.op()) {
            case NEGATE -> a.map(form -> form.times(-1));
            case ABS -> magnitude(a);
            case POPCOUNT, BIT_LENGTH -> functions.digitCount(natural(a, setting), apply.op() == Op.BIT_LENGTH);
            case MULTIPLY -> product(a, reader.number(args.get(1), setting), setting, apply.span());
            case POWER ->
                ints.flatMap(few(a, setting, apply.span()), base -> power(base.constant(), args.get(1), setting));
            case SHIFT_LEFT -> product(a, power(2, args.get(1), setting), setting, apply.span());
            case SHIFT_RIGHT -> divided(Op.DIVIDE, a, power(2, args.get(1), setting), setting, apply.span());
            case DIVIDE, MODULO -> divided(apply.op(), a, reader.number(args.get(1), setting), setting, apply.span());
            default -> combined(apply.op(), a, reader.number(args.get(1), setting));
        };
    }

    /** An operation on two ints that has no error. */
    Quantity combined(Op op, Quantity a, Quantity b) {
        return switch (op) {
            case ADD -> ints.combine(a, b, LinearForm::plus);
            case SUBTRACT -> ints.combine(a, b, LinearForm::minus);
            case MIN -> ints.choice(ints.atMost(a, b), a, b);
            case MAX -> ints.choice(ints.atMost(a, b), b, a);
            case BIT_AND -> functions.bitwise(a, b, (x, y) -> x & y);
            case BIT_OR -> functions.bitwise(a, b, (x, y) -> x | y);
            case XOR -> functions.bitwise(a, b, (x, y) -> x ^ y);
            default ->
                throw new OutOfReach("automata cannot express " + op.name().toLowerCase(Locale.ROOT));
        };
    }

    private Quantity magnitude(Quantity a) {
        return combined(Op.MAX, a, a.map(form -> form.times(-1)));
    }

    private Quantity natural(Quantity a, Setting setting) {
        reader.failsIf(ints.less(a, ints.of(0)), setting);
        return a;
    }

    private Quantity few(Quantity quantity, Setting setting, Span span) {
        return reader.few(quantity, setting).orElseThrow(() -> DigitReader.beyond(span));
    }

    private Quantity product(Quantity a, Quantity b, Setting setting, Span span) {
        Optional<Quantity> first = b.isConstantInEachBranch() ? Optional.empty() : reader.few(a, setting);
        return ints.combine(
                first.isPresent() ? b : a,
                first.orElseGet(() -> few(b, setting, span)),
                (form, factor) -> form.times(factor.constant()));
    }

    /** A divisor that is not positive counts as an error, which is more than the language asks. */
    private Quantity divided(Op op, Quantity a, Quantity b, Setting setting, Span span) {
        Quantity divisors = few(b, setting, span);
        reader.failsIf(ints.atMost(divisors, ints.of(0)), setting);
        return ints.flatMap(
                divisors,
                divisor -> divisor.constant() <= 0
                        ? ints.of(0)
                        : op == Op.DIVIDE
                                ? functions.quotient(a, divisor.constant())
                                : functions.remainder(a, divisor.constant()));
    }

    private Quantity power(long base, Expr exponent, Setting setting) {
        if (base == 2 && exponent instanceof Expr.Apply apply) {
            if (apply.op() == Op.BIT_LENGTH) {
                return functions.powerOfTwoAbove(natural(reader.number(apply.arg(0), setting), setting));
            }
            if (apply.is(Op.SUBTRACT)
                    && apply.arg(0).is(Op.BIT_LENGTH)
                    && apply.arg(1).is(1)) {
                natural(reader.number(exponent, setting), setting);
                return functions.quotient(power(2, apply.arg(0), setting), 2);
            }
        }
        return natural(few(reader.number(exponent, setting), setting, exponent.span()), setting)
                .map(times -> {
                    if (times.constant() > DigitReader.FEW) {
                        throw DigitReader.beyond(exponent.span());
                    }
                    LinearForm power = LinearForm.of(1);
                    for (int i = 0; i < times.constant(); i++) {
                        power = power.times(base);
                    }
                    return power;
                });
    }

    private Quantity element(Expr.Apply apply, Setting setting) {
        List<Meaning.Entry> entries = reader.entries(apply.arg(0), setting);
        if (!entries.stream().allMatch(entry -> entry.isPresent().equals(relations.truth(true)))) {
            throw DigitReader.beyond(apply.span());
        }
        Quantity index = reader.number(apply.arg(1), setting);
        Quantity result = ints.of(0);
        Relation inside = relations.truth(false);
        for (int i = 0; i < entries.size(); i++) {
            Relation here =
                    relations.or(ints.equal(index, ints.of(i)), ints.equal(index, ints.of((long) i - entries.size())));
            result = ints.choice(here, entries.get(i).value(), result);
            inside = relations.or(inside, here);
        }
        reader.failsIf(relations.not(inside), setting);
        return result;
    }

    /** {@code isqrt(5 * n * n)}, with the factors in any order, or with {@code n ** 2}. */
    private Quantity rootOfFiveSquares(Expr.Apply apply, Setting setting) {
        List<Expr> factors = factors(apply.arg(0)).toList();
        List<Expr> others = factors.stream().filter(factor -> !factor.is(5)).toList();
        if (factors.size() != 3 || others.size() != 2) {
            throw DigitReader.beyond(apply.span());
        }
        Quantity n = reader.number(others.get(0), setting);
        reader.findings.require(
                "the two factors under `isqrt` are equal",
                relations.without(setting.reached(), ints.equal(n, reader.number(others.get(1), setting))));
        return functions.timesRootFive(magnitude(n));
    }

    private static Stream<Expr> factors(Expr product) {
        return product.chained(Op.MULTIPLY)
                .flatMap(factor -> factor.is(Op.POWER) && factor.arg(1).is(2)
                        ? Stream.of(factor.arg(0), factor.arg(0))
                        : Stream.of(factor));
    }
}
