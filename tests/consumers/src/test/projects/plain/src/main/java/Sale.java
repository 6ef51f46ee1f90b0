import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.time.LocalDate;

@Schema
record Sale(Place place, LocalDate day, BigDecimal price, int units) {}
