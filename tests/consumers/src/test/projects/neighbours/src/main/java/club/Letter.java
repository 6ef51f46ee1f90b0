package club;

import lombok.Data;

@Data
class Letter {
  private String greeting;
  private long minutes;
}
