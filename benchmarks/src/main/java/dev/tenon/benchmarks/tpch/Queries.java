package dev.tenon.benchmarks.tpch;

import dev.tenon.Rows;
import dev.tenon.annotations.DeriveResult;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.benchmarks.tpch.Tpch.Customer;
import dev.tenon.benchmarks.tpch.Tpch.LineItem;
import dev.tenon.benchmarks.tpch.Tpch.Nation;
import dev.tenon.benchmarks.tpch.Tpch.Order;
import dev.tenon.benchmarks.tpch.Tpch.Part;
import dev.tenon.benchmarks.tpch.Tpch.PartSupp;
import dev.tenon.benchmarks.tpch.Tpch.Region;
import dev.tenon.benchmarks.tpch.Tpch.Supplier;

/**
 * Tenon joins in the order that is written, so the smaller side mostly stands second, as the manual
 * advises.
 */
@Transforms
interface Queries {
  @DeriveResult
  @Steps(
      """
      filter lShipDate <= "1998-09-02"
      add discounted = lExtendedPrice * (1 - lDiscount)
      aggregate by lReturnFlag, lLineStatus {
        sumQty = sum(lQuantity), sumBasePrice = sum(lExtendedPrice)
        sumDiscPrice = sum(discounted), sumCharge = sum(discounted * (1 + lTax))
        avgQty = mean(lQuantity), avgPrice = mean(lExtendedPrice), avgDisc = mean(lDiscount)
        countOrder = count()
      }
      sort by lReturnFlag, lLineStatus
      """)
  Rows<Answer1> q1(Rows<LineItem> lines);

  @DeriveResult
  @Steps(
      """
      let brass = { from parts; filter pSize == 15 && endsWith(pType, "BRASS") }
      join brass on psPartKey == pPartKey
      join suppliers on psSuppKey == sSuppKey
      join nations on sNationKey == nNationKey
      join regions on nRegionKey == rRegionKey
      filter rName == "EUROPE"
      window by psPartKey { cheapest = min(psSupplyCost) }
      filter psSupplyCost == cheapest
      top 100 by sAcctBal desc, nName, sName, psPartKey
      keep sAcctBal, sName, nName, psPartKey, pMfgr, sAddress, sPhone, sComment
      """)
  Rows<Answer2> q2(
      Rows<PartSupp> offers,
      Rows<Part> parts,
      Rows<Supplier> suppliers,
      Rows<Nation> nations,
      Rows<Region> regions);

  @DeriveResult
  @Steps(
      """
      let building = { from customers; filter cMktSegment == "BUILDING" }
      let open = { from orders; filter oOrderDate < "1995-03-15"; semi join building on oCustKey == cCustKey }
      filter lShipDate > "1995-03-15"
      join open on lOrderKey == oOrderKey
      aggregate by lOrderKey, oOrderDate, oShipPriority { revenue = sum(lExtendedPrice * (1 - lDiscount)) }
      top 10 by revenue desc, oOrderDate
      keep lOrderKey, revenue, oOrderDate, oShipPriority
      """)
  Rows<Answer3> q3(Rows<LineItem> lines, Rows<Order> orders, Rows<Customer> customers);

  @DeriveResult
  @Steps(
      """
      let late = { from lines; filter lCommitDate < lReceiptDate }
      filter oOrderDate >= "1993-07-01" && oOrderDate < "1993-10-01"
      semi join late on oOrderKey == lOrderKey
      aggregate by oOrderPriority { orderCount = count() }
      sort by oOrderPriority
      """)
  Rows<Answer4> q4(Rows<Order> orders, Rows<LineItem> lines);

  @DeriveResult
  @Steps(
      """
      let asian = { from nations; join regions on nRegionKey == rRegionKey; filter rName == "ASIA" }
      let placed = {
        from orders
        filter year(oOrderDate) == 1994
        join customers on oCustKey == cCustKey
        join asian on cNationKey == nNationKey
      }
      join placed on lOrderKey == oOrderKey
      semi join suppliers on lSuppKey == sSuppKey, cNationKey == sNationKey
      aggregate by nName { revenue = sum(lExtendedPrice * (1 - lDiscount)) }
      sort by revenue desc
      """)
  Rows<Answer5> q5(
      Rows<LineItem> lines,
      Rows<Order> orders,
      Rows<Customer> customers,
      Rows<Supplier> suppliers,
      Rows<Nation> nations,
      Rows<Region> regions);

  @DeriveResult
  @Steps(
      """
      filter lShipDate >= "1994-01-01" && lShipDate < "1995-01-01"
      filter lDiscount >= 0.06 - 0.01 && lDiscount <= 0.06 + 0.01 && lQuantity < 24
      aggregate { revenue = sum(lExtendedPrice * lDiscount) }
      """)
  Rows<Answer6> q6(Rows<LineItem> lines);

  @DeriveResult
  @Steps(
      """
      let two = { from nations; filter nName in ["FRANCE", "GERMANY"] }
      let sellers = { from suppliers; join two on sNationKey == nNationKey; keep sSuppKey, nName; rename nName -> suppNation }
      let buyers = { from customers; join two on cNationKey == nNationKey; keep cCustKey, nName; rename nName -> custNation }
      let placed = { from orders; join buyers on oCustKey == cCustKey }
      filter lShipDate >= "1995-01-01" && lShipDate <= "1996-12-31"
      join sellers on lSuppKey == sSuppKey
      join placed on lOrderKey == oOrderKey
      filter suppNation != custNation
      aggregate by suppNation, custNation, year = year(lShipDate) { revenue = sum(lExtendedPrice * (1 - lDiscount)) }
      sort by suppNation, custNation, year
      """)
  Rows<Answer7> q7(
      Rows<LineItem> lines,
      Rows<Order> orders,
      Rows<Customer> customers,
      Rows<Supplier> suppliers,
      Rows<Nation> nations);

  @DeriveResult
  @Steps(
      """
      let steel = { from parts; filter pType == "ECONOMY ANODIZED STEEL" }
      let american = { from nations; join regions on nRegionKey == rRegionKey; filter rName == "AMERICA" }
      let buyers = { from customers; semi join american on cNationKey == nNationKey }
      let placed = {
        from orders
        filter oOrderDate >= "1995-01-01" && oOrderDate <= "1996-12-31"
        semi join buyers on oCustKey == cCustKey
      }
      semi join steel on lPartKey == pPartKey
      join placed on lOrderKey == oOrderKey
      join suppliers on lSuppKey == sSuppKey
      join nations on sNationKey == nNationKey
      add volume = lExtendedPrice * (1 - lDiscount)
      aggregate by year = year(oOrderDate) { share = sum(volume where nName == "BRAZIL") / sum(volume) }
      sort by year
      """)
  Rows<Answer8> q8(
      Rows<LineItem> lines,
      Rows<Part> parts,
      Rows<Order> orders,
      Rows<Customer> customers,
      Rows<Supplier> suppliers,
      Rows<Nation> nations,
      Rows<Region> regions);

  @DeriveResult
  @Steps(
      """
      let green = { from parts; filter contains(pName, "green") }
      let offered = { from offers; semi join green on psPartKey == pPartKey }
      join offered on lPartKey == psPartKey, lSuppKey == psSuppKey
      join orders on lOrderKey == oOrderKey
      join suppliers on lSuppKey == sSuppKey
      join nations on sNationKey == nNationKey
      aggregate by nName, year = year(oOrderDate) { profit = sum(lExtendedPrice * (1 - lDiscount) - psSupplyCost * lQuantity) }
      sort by nName, year desc
      """)
  Rows<Answer9> q9(
      Rows<LineItem> lines,
      Rows<Part> parts,
      Rows<PartSupp> offers,
      Rows<Order> orders,
      Rows<Supplier> suppliers,
      Rows<Nation> nations);

  @DeriveResult
  @Steps(
      """
      let placed = { from orders; filter oOrderDate >= "1993-10-01" && oOrderDate < "1994-01-01" }
      filter lReturnFlag == "R"
      join placed on lOrderKey == oOrderKey
      aggregate by oCustKey { revenue = sum(lExtendedPrice * (1 - lDiscount)) }
      top 20 by revenue desc
      join customers on oCustKey == cCustKey
      join nations on cNationKey == nNationKey
      keep oCustKey, cName, revenue, cAcctBal, nName, cAddress, cPhone, cComment
      """)
  Rows<Answer10> q10(
      Rows<LineItem> lines, Rows<Order> orders, Rows<Customer> customers, Rows<Nation> nations);

  @DeriveResult
  @Steps(
      """
      let german = { from suppliers; join nations on sNationKey == nNationKey; filter nName == "GERMANY" }
      semi join german on psSuppKey == sSuppKey
      aggregate by psPartKey { value = sum(psSupplyCost * psAvailQty) }
      let all = { aggregate { value = sum(value) } }
      filter value > $all.value * 0.0001
      sort by value desc
      """)
  Rows<Answer11> q11(Rows<PartSupp> offers, Rows<Supplier> suppliers, Rows<Nation> nations);

  @DeriveResult
  @Steps(
      """
      filter lShipMode in ["MAIL", "SHIP"] && lCommitDate < lReceiptDate && lShipDate < lCommitDate
      filter lReceiptDate >= "1994-01-01" && lReceiptDate < "1995-01-01"
      join orders on lOrderKey == oOrderKey
      add urgent = oOrderPriority in ["1-URGENT", "2-HIGH"]
      aggregate by lShipMode { high = count(where urgent), low = count(where !urgent) }
      sort by lShipMode
      """)
  Rows<Answer12> q12(Rows<LineItem> lines, Rows<Order> orders);

  @DeriveResult
  @Steps(
      """
      let counts = {
        from orders
        filter !matches(oComment, ".*special.*requests.*")
        aggregate by oCustKey { orderCount = count() }
      }
      bring orderCount from counts on cCustKey == oCustKey
      set orderCount = it ?? 0
      aggregate by orderCount { customerCount = count() }
      sort by customerCount desc, orderCount desc
      """)
  Rows<Answer13> q13(Rows<Customer> customers, Rows<Order> orders);

  @DeriveResult
  @Steps(
      """
      filter lShipDate >= "1995-09-01" && lShipDate < "1995-10-01"
      join parts on lPartKey == pPartKey
      add revenue = lExtendedPrice * (1 - lDiscount)
      aggregate { promoRevenue = 100 * sum(revenue where startsWith(pType, "PROMO")) / sum(revenue) }
      """)
  Rows<Answer14> q14(Rows<LineItem> lines, Rows<Part> parts);

  @DeriveResult
  @Steps(
      """
      filter lShipDate >= "1996-01-01" && lShipDate < "1996-04-01"
      aggregate by lSuppKey { revenue = sum(lExtendedPrice * (1 - lDiscount)) }
      window { best = max(revenue) }
      filter revenue == best
      join suppliers on lSuppKey == sSuppKey
      sort by lSuppKey
      keep lSuppKey, sName, sAddress, sPhone, revenue
      """)
  Rows<Answer15> q15(Rows<LineItem> lines, Rows<Supplier> suppliers);

  @DeriveResult
  @Steps(
      """
      let wanted = {
        from parts
        filter pBrand != "Brand#45" && !startsWith(pType, "MEDIUM POLISHED") && pSize in [49, 14, 23, 45, 19, 3, 36, 9]
      }
      let criticised = { from suppliers; filter matches(sComment, ".*Customer.*Complaints.*") }
      join wanted on psPartKey == pPartKey
      anti join criticised on psSuppKey == sSuppKey
      aggregate by pBrand, pType, pSize { supplierCount = countDistinct(psSuppKey) }
      sort by supplierCount desc, pBrand, pType, pSize
      """)
  Rows<Answer16> q16(Rows<PartSupp> offers, Rows<Part> parts, Rows<Supplier> suppliers);

  @DeriveResult
  @Steps(
      """
      let boxed = { from parts; filter pBrand == "Brand#23" && pContainer == "MED BOX" }
      semi join boxed on lPartKey == pPartKey
      window by lPartKey { usual = mean(lQuantity) }
      filter lQuantity < 0.2 * usual
      aggregate { avgYearly = sum(lExtendedPrice) / 7 }
      """)
  Rows<Answer17> q17(Rows<LineItem> lines, Rows<Part> parts);

  @DeriveResult
  @Steps(
      """
      let large = { from lines; aggregate by lOrderKey { quantity = sum(lQuantity) }; filter quantity > 300 }
      join large on oOrderKey == lOrderKey
      join customers on oCustKey == cCustKey
      top 100 by oTotalPrice desc, oOrderDate
      keep cName, oCustKey, oOrderKey, oOrderDate, oTotalPrice, quantity
      """)
  Rows<Answer18> q18(Rows<Order> orders, Rows<LineItem> lines, Rows<Customer> customers);

  @DeriveResult
  @Steps(
      """
      filter lShipMode in ["AIR", "AIR REG"] && lShipInstruct == "DELIVER IN PERSON"
      join parts on lPartKey == pPartKey
      filter pSize >= 1 && match pBrand {
        "Brand#12" -> pContainer in ["SM CASE", "SM BOX", "SM PACK", "SM PKG"] && lQuantity >= 1 && lQuantity <= 11 && pSize <= 5
        "Brand#23" -> pContainer in ["MED BAG", "MED BOX", "MED PKG", "MED PACK"] && lQuantity >= 10 && lQuantity <= 20 && pSize <= 10
        "Brand#34" -> pContainer in ["LG CASE", "LG BOX", "LG PACK", "LG PKG"] && lQuantity >= 20 && lQuantity <= 30 && pSize <= 15
        else -> false
      }
      aggregate { revenue = sum(lExtendedPrice * (1 - lDiscount)) }
      """)
  Rows<Answer19> q19(Rows<LineItem> lines, Rows<Part> parts);

  @DeriveResult
  @Steps(
      """
      let forest = { from parts; filter startsWith(pName, "forest") }
      let shipped = {
        from lines
        filter lShipDate >= "1994-01-01" && lShipDate < "1995-01-01"
        semi join forest on lPartKey == pPartKey
        aggregate by lPartKey, lSuppKey { quantity = sum(lQuantity) }
      }
      let plenty = { from offers; join shipped on psPartKey == lPartKey, psSuppKey == lSuppKey; filter psAvailQty > 0.5 * quantity }
      semi join plenty on sSuppKey == psSuppKey
      join nations on sNationKey == nNationKey
      filter nName == "CANADA"
      sort by sName
      keep sName, sAddress
      """)
  Rows<Answer20> q20(
      Rows<Supplier> suppliers,
      Rows<Nation> nations,
      Rows<PartSupp> offers,
      Rows<Part> parts,
      Rows<LineItem> lines);

  @DeriveResult
  @Steps(
      """
      let saudi = { from suppliers; join nations on sNationKey == nNationKey; filter nName == "SAUDI ARABIA" }
      let finished = { from orders; filter oOrderStatus == "F" }
      semi join finished on lOrderKey == oOrderKey
      let all = { keep lOrderKey, lSuppKey }
      filter lReceiptDate > lCommitDate
      let late = { keep lOrderKey, lSuppKey }
      join saudi on lSuppKey == sSuppKey
      semi join all as other on lOrderKey where other.lSuppKey != lSuppKey
      anti join late as other on lOrderKey where other.lSuppKey != lSuppKey
      aggregate by sName { waits = count() }
      top 100 by waits desc, sName
      """)
  Rows<Answer21> q21(
      Rows<LineItem> lines, Rows<Order> orders, Rows<Supplier> suppliers, Rows<Nation> nations);

  @DeriveResult
  @Steps(
      """
      add code = substring(cPhone, 0, 2)
      filter code in ["13", "31", "23", "29", "30", "18", "17"]
      let positive = { aggregate { usual = mean(cAcctBal where cAcctBal > 0) } }
      filter cAcctBal > $positive.usual
      anti join orders on cCustKey == oCustKey
      aggregate by code { customerCount = count(), total = sum(cAcctBal) }
      sort by code
      """)
  Rows<Answer22> q22(Rows<Customer> customers, Rows<Order> orders);
}
