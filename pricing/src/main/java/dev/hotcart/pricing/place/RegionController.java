package dev.hotcart.pricing.place;

import dev.hotcart.common.Page;
import dev.hotcart.common.Problem;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.Size;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders")
class RegionController {
    @Operation(summary = "List all of a country's states or provinces, by name")
    @PermitAll
    @GetMapping("/regions")
    Page<Regions.Choice> listRegions(@Parameter(example = "CA") @RequestParam @Size(max = 100) String country) {
        return Page.of(Regions.of(Countries.find(country)
                .orElseThrow(() -> Problem.invalid("country", "must be a country's ISO code or English name"))));
    }
}
