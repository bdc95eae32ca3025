package dev.umpire.rules.compile;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.Moves;
import dev.umpire.bruteforce.Outcome;
import dev.umpire.bruteforce.indexed.Box;
import dev.umpire.bruteforce.indexed.CellTable;
import dev.umpire.bruteforce.indexed.HashedCells;
import dev.umpire.bruteforce.indexed.Rays;
import dev.umpire.bruteforce.indexed.Recursion;
import dev.umpire.bruteforce.indexed.Successors;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.family.Members;
import dev.umpire.rules.family.ValueSet;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.runtime.Graphs;
import dev.umpire.rules.runtime.IntSet;
import dev.umpire.rules.runtime.Ints;
import dev.umpire.rules.runtime.Lanes;
import dev.umpire.rules.runtime.Linkage;
import dev.umpire.rules.runtime.ListBuilder;
import dev.umpire.rules.runtime.Lists;
import dev.umpire.rules.runtime.ListsByKey;
import dev.umpire.rules.runtime.PackedDigits;
import dev.umpire.rules.runtime.Packing;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.runtime.PrefixSums;
import dev.umpire.rules.runtime.Question;
import dev.umpire.rules.runtime.Row;
import dev.umpire.rules.runtime.Sequences;
import dev.umpire.rules.runtime.Texts;
import dev.umpire.rules.runtime.Unit;
import dev.umpire.rules.runtime.ValueLine;
import dev.umpire.rules.runtime.WordCode;
import dev.umpire.rules.runtime.WordRanks;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Reducer;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.janino.SimpleCompiler;

/** The source of one generated class, and the tables that its code refers to by number. */
final class ClassWriter {
    private static final List<Class<?>> IMPORTS = List.of(
            Bindings.class,
            Box.class,
            CellTable.class,
            Coding.class,
            HashedCells.class,
            ListsByKey.class,
            PrefixSums.class,
            Question.class,
            Rays.class,
            Recursion.class,
            Reducer.class,
            Successors.class,
            IntSet.class,
            Tally.class,
            Variable.class,
            Expr.class,
            WordCode.class,
            WordRanks.class,
            PackedDigits.class,
            EvaluationError.class,
            Domain.class,
            Graphs.class,
            ListBuilder.class,
            Lists.class,
            Members.class,
            Packing.class,
            Texts.class,
            ValueLine.class,
            ValueSet.class,
            ValueType.class,
            Ints.class,
            Lanes.class,
            Linkage.class,
            Moves.class,
            Outcome.class,
            Position.class,
            Row.class,
            Rules.class,
            Sequences.class,
            Term.class,
            Type.class,
            Value.class);

    static {
        // With assertions on, as in users' tests, Janino rejects some loops with a `break` that it compiles rightly.
        SimpleCompiler.class.getClassLoader().setPackageAssertionStatus("org.codehaus.janino", false);
    }

    final Rules rules;
    /** The source in pieces, of which the last is being written. */
    private final List<StringBuilder> pieces = new ArrayList<>(List.of(new StringBuilder()));

    private final List<Span> sites = new ArrayList<>();
    private final List<long[]> constants = new ArrayList<>();
    private final List<Object> objects = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();
    private final List<String> defs = new ArrayList<>();
    private final StringBuilder fields = new StringBuilder();
    private final IdentityHashMap<Expr, Integer> owners = new IdentityHashMap<>();
    private int names;
    private Span method;
    private int methodStart;
    private Span longestMethod;
    private int longest;

    ClassWriter(Rules rules) {
        this.rules = rules;
        method = new Span(rules.source(), 0, 0);
        longestMethod = method;
    }

    void line(String text) {
        pieces.get(pieces.size() - 1).append(text).append('\n');
    }

    /** Leaves a gap for code that depends on what is written after it. */
    StringBuilder gap() {
        var gap = new StringBuilder();
        pieces.add(gap);
        pieces.add(new StringBuilder());
        return gap;
    }

    /** Starts a method that compiles this part of the file. */
    void openMethod(String header, Span span) {
        method = span;
        gap();
        methodStart = pieces.size() - 1;
        line(header + " {");
    }

    void closeMethod() {
        line("}");
        int length = pieces.subList(methodStart, pieces.size()).stream()
                .mapToInt(StringBuilder::length)
                .sum();
        if (length > longest) {
            longest = length;
            longestMethod = method;
        }
    }

    /** How much source the longest method has. */
    int longestMethod() {
        return longest;
    }

    /** The number of the fields that belong to an expression. They are declared when it is first met. */
    int fieldsOf(Expr expr, IntFunction<String> declarations) {
        return owners.computeIfAbsent(expr, key -> {
            fields.append(declarations.apply(owners.size())).append('\n');
            return owners.size();
        });
    }

    /** Declares a field, and returns its name. */
    String field(String javaType, String value) {
        String name = fresh();
        fields.append(javaType + " " + name + " = " + value + ";\n");
        return name;
    }

    /** Declares a local, and returns its name. */
    String local(String javaType, String value) {
        String name = fresh();
        line(javaType + " " + name + " = " + value + ";");
        return name;
    }

    Operand local(ValueType type, String value) {
        return new Operand(local(Operand.javaType(type), value), type);
    }

    String fresh() {
        return "v" + names++;
    }

    int site(Span span) {
        sites.add(span);
        return sites.size() - 1;
    }

    String constant(long[] items) {
        constants.add(items);
        return "constants[" + (constants.size() - 1) + "]";
    }

    <T> String object(T object, Class<T> type) {
        objects.add(object);
        return "((" + type.getSimpleName() + ") objects[" + (objects.size() - 1) + "])";
    }

    /** A variable that no file has. */
    Variable temporary(ValueType type) {
        return new Variable(- ++names, "", type, false, Variable.Role.TEMPORARY);
    }

    int variable(Variable variable) {
        variables.add(variable);
        return variables.size() - 1;
    }

    /** The number of a def, which will be compiled with the class. */
    int def(String name) {
        if (!defs.contains(name)) {
            defs.add(name);
        }
        return defs.indexOf(name);
    }

    /** Compiles the class and makes one instance. */
    <T extends Unit> T instantiate(Class<T> base, String superArguments, Budget budget) {
        return compile(base, superArguments).apply(budget);
    }

    /** Compiles the class, whose constructor takes a linkage and the rules. Any thread may then make its own instance. */
    <T extends Unit> Function<Budget, T> compile(Class<T> base, String superArguments) {
        for (int def = 0; def < defs.size(); def++) {
            DefWriter.write(this, def, rules.def(defs.get(def)));
        }
        var source = new StringBuilder();
        IMPORTS.forEach(each -> source.append("import ").append(each.getName()).append(";\n"));
        source.append("public final class Generated extends ")
                .append(base.getName())
                .append(" {\n");
        source.append("public Generated(Linkage linkage, Rules rules) { super(")
                .append(superArguments)
                .append("); }\n");
        var compiler = new SimpleCompiler();
        compiler.setParentClassLoader(base.getClassLoader());
        compiler.setDebuggingInformation(false, false, false);
        try {
            compiler.cook(source.append(fields)
                    .append(String.join("", pieces))
                    .append("}\n")
                    .toString());
            Constructor<? extends T> constructor = compiler.getClassLoader()
                    .loadClass("Generated")
                    .asSubclass(base)
                    .getConstructor(Linkage.class, Rules.class);
            return budget -> instance(constructor, budget);
        } catch (CompileException | InternalCompilerException | ReflectiveOperationException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (String.valueOf(cause.getMessage()).matches("(?s).*(grows beyond|grown past|out of range).*")) {
                    throw longestMethod.error(
                            "this is too large to compile", "move parts of it into defs, and numbers into lists");
                }
            }
            throw new IllegalStateException("generated code did not compile: " + e.getMessage(), e);
        }
    }

    private <T> T instance(Constructor<T> constructor, Budget budget) {
        try {
            return constructor.newInstance(
                    new Linkage(sites, constants, objects, variables, rules.players(), budget), rules);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("generated code could not be instantiated", e);
        }
    }
}
