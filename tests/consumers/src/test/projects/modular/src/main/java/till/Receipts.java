package till;

import dev.tenon.Rows;
import dev.tenon.annotations.DeriveResult;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import shop.Item;

@Transforms
interface Receipts {
  @DeriveResult
  @Steps("distinct; sort by cents desc")
  Rows<Line> lines(Rows<Item> items);
}
