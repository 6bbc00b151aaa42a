package dev.hotcart.order.placement;

import dev.hotcart.inventory.Verdict;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Sorts a batch by the gate's verdicts, and puts the outcomes back in the order of its requests. */
final class GateResult {

    private final List<OrderRequest> requests;
    private final List<Verdict> verdicts;

    GateResult(List<OrderRequest> requests, List<Verdict> verdicts) {
        this.requests = requests;
        this.verdicts = IntStream.range(0, requests.size())
                .mapToObj(i -> verdicts.get(i) instanceof Verdict.Busy
                                && requests.get(i).isLastTry()
                        ? new Verdict.Pass()
                        : verdicts.get(i))
                .toList();
    }

    List<OrderRequest> passed() {
        return with(Verdict.Pass.class);
    }

    List<OrderRequest> soldOut() {
        return with(Verdict.SoldOut.class);
    }

    List<Outcome> merge(EarlierOrders ofSoldOut, List<Outcome> ofPassed) {
        Iterator<Outcome> decided = ofPassed.iterator();
        return IntStream.range(0, requests.size())
                .mapToObj(i -> switch (verdicts.get(i)) {
                    case Verdict.Pass _ -> decided.next();
                    case Verdict.Busy _ -> new Outcome.TryAgain();
                    case Verdict.SoldOut(List<String> skus) ->
                        ofSoldOut.outcomeFor(requests.get(i)).orElseGet(() -> Outcome.Refused.soldOut(skus));
                })
                .toList();
    }

    private List<OrderRequest> with(Class<? extends Verdict> verdict) {
        return IntStream.range(0, requests.size())
                .filter(i -> verdict.isInstance(verdicts.get(i)))
                .mapToObj(requests::get)
                .toList();
    }
}
