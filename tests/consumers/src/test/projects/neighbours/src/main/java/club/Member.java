package club;

import dev.tenon.annotations.Schema;
import java.util.List;
import lombok.Builder;
import lombok.With;

@Schema
@Builder
@With
record Member(String name, List<Visit> visits) {}
