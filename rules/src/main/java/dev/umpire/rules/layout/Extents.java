package dev.umpire.rules.layout;

import dev.umpire.rules.Value;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Extent} of a domain, and those of its parts. */
final class Extents implements Domain.Visitor<Extent> {
    private final ItemCompiler items;
    private final String name;
    private final String partName;

    Extents(ItemCompiler items, String input) {
        this(items, "`" + input + "`", "an element of `" + input + "`");
    }

    private Extents(ItemCompiler items, String name, String partName) {
        this.items = items;
        this.name = name;
        this.partName = partName;
    }

    @Override
    public Extent range(Domain.Range range) {
        return extent(range, null, List.of());
    }

    @Override
    public Extent elements(Domain.Elements elements) {
        return extent(elements, null, Extent.anyParts(items.state, elements.elementType(), partName));
    }

    @Override
    public Extent product(Domain.Product product) {
        return extent(product, null, product.factors().stream().map(this::part).toList());
    }

    @Override
    public Extent family(Domain.Family family) {
        return extent(family, lengths(family.lengths()), List.of(part(family.values())));
    }

    @Override
    public Extent permutations(Domain.Permutations permutations) {
        return extent(permutations, fixed(permutations.n()), List.of(upTo(permutations.n(), partName)));
    }

    @Override
    public Extent graphs(Domain.Graphs graphs) {
        Expr n = graphs.n();
        Extent vertex = upTo(n, "a vertex of " + name);
        return extent(
                graphs,
                graphs.edges()
                        .map(this::lengths)
                        .orElseGet(
                                () -> fixed(new Expr.Apply(Op.SUBTRACT, List.of(n, one(n)), ValueType.INT, n.span()))),
                List.of(new Extent(items.state, ValueType.PAIR, partName, null, null, List.of(vertex, vertex))));
    }

    Extent.Lengths lengths(Domain.Range range) {
        return range.isSingle()
                ? fixed(range.low())
                : new Extent.Lengths(
                        items.of(range.low()),
                        range.high().map(items::of),
                        range.span().quoted());
    }

    private Extent.Lengths fixed(Expr length) {
        Item item = items.of(length);
        return new Extent.Lengths(item, Optional.of(item), length.span().quoted());
    }

    private Extent part(Domain domain) {
        return domain.accept(new Extents(items, partName, partName));
    }

    private Extent upTo(Expr n, String called) {
        var range = new Domain.Range(one(n), Optional.of(n), one(n), n.span());
        return new Extent(
                items.state,
                ValueType.INT,
                called,
                bounds(range, "`1.." + n.span().text() + "`"),
                null,
                List.of());
    }

    private Extent extent(Domain domain, Extent.@Nullable Lengths lengths, List<Extent> inner) {
        return new Extent(
                items.state,
                domain.elementType(),
                name,
                bounds(domain, domain.span().quoted()),
                lengths,
                inner);
    }

    private Extent.Bounds bounds(Domain domain, String words) {
        return new Extent.Bounds(domain, domain.parts().stream().map(items::of).toList(), words);
    }

    private static Expr one(Expr beside) {
        return new Expr.Constant(Value.of(1), beside.span());
    }
}
