package shop;

import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.util.Optional;

@Schema
public record Item(@Field("Item name") String name, Optional<String> note, int cents) {}
