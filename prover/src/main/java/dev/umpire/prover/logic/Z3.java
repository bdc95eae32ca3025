package dev.umpire.prover.logic;

import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.FuncDecl;
import com.microsoft.z3.FuncInterp;
import com.microsoft.z3.IntNum;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Statistics;
import com.microsoft.z3.Status;
import com.microsoft.z3.Z3Exception;
import dev.umpire.bruteforce.StopSignal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One context of Z3. No other class names Z3's, so nothing is loaded until one of these is made. */
final class Z3 implements AutoCloseable {
    /** Z3 does not count some nonlinear work. This stops a query that would hang, and is not met otherwise. */
    private static final int BACKSTOP_MILLIS = 20_000;

    private static final int WATCH_MILLIS = 100;

    private final Context context = new Context();
    private final StopSignal signal = StopSignal.current();
    private final Thread owner = Thread.currentThread();
    private boolean isClosed;

    /** Z3 reuses the ids of what it frees and its search depends on them, so the collector must not choose when. */
    private final List<Object> kept = new ArrayList<>();

    private long counted;

    Z3() {
        watchLater();
    }

    private void watchLater() {
        CompletableFuture.delayedExecutor(WATCH_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(this::watch);
    }

    /** Native code does not notice that the run was stopped, so a timer looks for it and interrupts the question. */
    private synchronized void watch() {
        if (!isClosed) {
            if (signal.reason().isPresent() || owner.isInterrupted()) {
                context.interrupt();
            }
            watchLater();
        }
    }

    /** The resources that this context has used. */
    long counted() {
        return counted;
    }

    Decision check(Script script, int resources) {
        // Z3's core guesses instances of a quantifier; its solver for pure LIA eliminates them.
        boolean isPure = script.isQuantified() && script.isLinear() && !script.hasOpaque();
        Solver solver = keep(
                isPure
                        ? inTurn("qsat")
                        : script.isLarge() && !script.isQuantified()
                                ? inTurn("simplify", "propagate-values", "solve-eqs", "smt")
                                : context.mkSimpleSolver());
        Params params = keep(context.mkParams());
        params.add("rlimit", resources);
        params.add("timeout", BACKSTOP_MILLIS);
        if (!script.isQuantified()) {
            // Tracking which atoms matter serves quantifiers. Without it, a period of 106 took 2.4 times less.
            params.add("smt.relevancy", 0);
        }
        solver.setParameters(params);
        solver.fromString(script.text());
        try {
            Status status = solver.check();
            Statistics.Entry count = keep(solver.getStatistics()).get("rlimit count");
            counted = count == null ? counted + resources : Long.parseLong(count.getValueString());
            if (status == Status.UNSATISFIABLE) {
                return new Decision.Valid(script);
            }
            return status == Status.SATISFIABLE ? values(keep(solver.getModel())) : new Decision.Unknown();
        } catch (Z3Exception e) {
            // Some of Z3's parts throw when the resources run out.
            counted += resources;
            return new Decision.Unknown();
        } finally {
            solver.reset();
        }
    }

    private Solver inTurn(String... tactics) {
        return context.mkSolver(Stream.of(tactics)
                .map(name -> keep(context.mkTactic(name)))
                .reduce((first, then) -> keep(context.andThen(first, then)))
                .orElseThrow());
    }

    private Decision values(Model model) {
        Map<String, BigInteger> values = new HashMap<>();
        for (FuncDecl<?> symbol : keep(model.getConstDecls())) {
            Expr<?> value = keep(model.getConstInterp(symbol));
            values.put(
                    symbol.getName().toString(),
                    value instanceof IntNum number
                            ? number.getBigInteger()
                            : value.isTrue() ? BigInteger.ONE : BigInteger.ZERO);
        }
        Map<String, SortedMap<BigInteger, BigInteger>> tables = new HashMap<>();
        for (FuncDecl<?> function : keep(model.getFuncDecls())) {
            if (function.getArity() == 1) {
                tables.put(function.getName().toString(), table(keep(model.getFuncInterp(function))));
            }
        }
        return new Decision.Broken(values, tables);
    }

    /** The value that a function has wherever none is listed stands at -1. */
    private SortedMap<BigInteger, BigInteger> table(FuncInterp<?> function) {
        SortedMap<BigInteger, BigInteger> table = new TreeMap<>();
        for (FuncInterp.Entry<?> entry : keep(function.getEntries())) {
            if (keep(entry.getArgs())[0] instanceof IntNum place && keep(entry.getValue()) instanceof IntNum value) {
                table.put(place.getBigInteger(), value.getBigInteger());
            }
        }
        if (keep(function.getElse()) instanceof IntNum other) {
            table.put(BigInteger.ONE.negate(), other.getBigInteger());
        }
        return table;
    }

    private <T> T keep(T object) {
        kept.add(object);
        return object;
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        context.close();
        kept.clear();
    }
}
