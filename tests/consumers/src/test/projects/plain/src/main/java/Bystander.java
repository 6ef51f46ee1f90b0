import dev.tenon.annotations.Schema;

/** No other type has to do with this one. */
@Schema
record Bystander(String name) {}
