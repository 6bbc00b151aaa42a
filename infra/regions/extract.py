#!/usr/bin/env python3
"""Writes the shop's regions.tsv from Unicode CLDR.

Usage: infra/regions/extract.py CLDR/common > pricing/src/main/resources/dev/hotcart/pricing/place/regions.tsv
"""
import re
import sys
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

# In postal use, but not in CLDR.
OTHER_NAMES = {
    "usdc": ["District of Columbia"],
    "canl": ["Newfoundland"],
    "cape": ["PEI"],
    "caqc": ["PQ"],
    "cayt": ["Yukon Territory"],
}
MILITARY_MAIL = {"usaa": "Armed Forces Americas", "usae": "Armed Forces Europe", "usap": "Armed Forces Pacific"}
# People leave out the word for province, prefecture or city.
KIND = re.compile(r"(?<=..)[省市県府都]$| (Province|Prefecture|Region|County|State)$")

cldr = Path(sys.argv[1])


def elements(file, tag):
    return ElementTree.parse(cldr / file).iter(tag) if (cldr / file).exists() else []


parents = {
    child: group.get("type")
    for group in elements("supplemental/subdivisions.xml", "subgroup")
    for child in group.get("contains").split()
} | dict.fromkeys(MILITARY_MAIL, "US")

countries_by_language = defaultdict(set)
for country in elements("supplemental/supplementalData.xml", "territory"):
    for language in country.iter("languagePopulation"):
        if language.get("officialStatus"):
            countries_by_language[language.get("type").split("_")[0]].add(country.get("type").lower())

names = defaultdict(list, {code: [name] for code, name in MILITARY_MAIL.items()})
for language in ["en", *sorted(countries_by_language)]:
    for region in elements(f"subdivisions/{language}.xml", "subdivision"):
        code = region.get("type")
        if language == "en" or code[:2] in countries_by_language[language]:
            # A superscript tells equal names apart.
            name = region.text.rstrip("¹²³⁴")
            names[code] += [name, KIND.sub("", name)]

version = re.search(r'cldrVersion CDATA #FIXED "(.+?)"', (cldr / "dtd/ldml.dtd").read_text()).group(1)
print(f"# From Unicode CLDR {version}, © Unicode, Inc., under the licence in regions.LICENSE. Written by infra/regions/extract.py.")
print("# Country, ISO 3166-2 code, the code of the region that it lies in, names.")
for code, parent in sorted(parents.items()):
    spellings = dict.fromkeys(names[code] + OTHER_NAMES.get(code, []))
    print(code[:2].upper(), code[2:].upper(), parent[2:].upper(), *spellings, sep="\t")
