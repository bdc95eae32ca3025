package dev.umpire.rules.types;

import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Exprs;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a sample's value as its input's family lists it: bags sorted at any depth, and each edge's lesser end first. */
record Normaliser(Declarations declared, Expr value) implements Domain.Visitor<Expr> {
    @Override
    public Expr range(Domain.Range range) {
        return value;
    }

    @Override
    public Expr elements(Domain.Elements elements) {
        return value;
    }

    @Override
    public Expr permutations(Domain.Permutations permutations) {
        return value;
    }

    @Override
    public Expr product(Domain.Product product) {
        return declared.holding(
                value,
                tuple -> Exprs.tuple(
                        IntStream.range(0, product.factors().size())
                                .mapToObj(i -> product.factors()
                                        .get(i)
                                        .accept(new Normaliser(declared, Exprs.element(tuple, i))))
                                .toList(),
                        value.span()));
    }

    @Override
    public Expr family(Domain.Family family) {
        boolean isPlain = value.type().isFlat() || value.type().element().width() != ValueType.VARIES;
        Expr list = isPlain
                ? value
                : declared.mapped(value, element -> family.values().accept(new Normaliser(declared, element)));
        return family.isBag() ? sorted(list) : list;
    }

    @Override
    public Expr graphs(Domain.Graphs graphs) {
        return sorted(
                graphs.kind().isDirected()
                        ? value
                        : declared.mapped(
                                value,
                                edge -> Exprs.tuple(
                                        Stream.of(Op.MIN, Op.MAX)
                                                .map(end -> Exprs.combined(end, Exprs.parts(edge), value.span()))
                                                .toList(),
                                        value.span())));
    }

    private static Expr sorted(Expr list) {
        return Exprs.apply(Op.SORTED, list.type(), list.span(), list);
    }
}
