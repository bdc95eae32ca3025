package dev.umpire.cli.command;

import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option's count, from 1 up, written as the language writes ints: 1000, 1_000 or 1e3. */
final class Count implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
        try {
            long count = text.matches("\\d[\\d_]{0,30}(e\\d\\d?)?")
                    ? new BigDecimal(text.replace("_", "")).longValueExact()
                    : 0;
            if (count >= 1) {
                return count;
            }
        } catch (ArithmeticException e) {
            throw new TypeConversionException("'" + text + "' does not fit in 64 bits");
        }
        throw new TypeConversionException("'" + text + "' is not a whole number from 1 up, such as 500 or 2e9");
    }
}
