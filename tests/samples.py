"""Small source folders that several test modules start from."""

NETWORK = {
    "diseases.csv": "id,name,prior\nflu,Influenza,0.1\ngout,Gout,0.02\n",
    "findings.csv": "id,name,leak\nfever,Fever,0.01\ncough,Cough,0.05\ntoe,Painful toe,0.001\n",
    "links.csv": "disease,finding,probability\nflu,fever,0.8\nflu,cough,0.5\ngout,toe,0.9\n"
    "gout,fever,0.2\n",
}

ENTRIES = {
    "diseases/infectious/flu.yaml": """\
name: Influenza
synonyms: [grippe]
prior: 0.1
urgency: urgent
causes:
  gout: 0.01
findings:
  fever: 0.8
  cough: {cases: 14/50, source: our clinic}
""",
    "diseases/joints/gout.yaml": """\
name: Gout
prior: 0.02
risks:
  beer: 3
findings:
  toe: 0.9
  fever: 0.2
""",
    "findings/general.yaml": """\
fever:
  name: Fever
  kind: sign
  background: 0.01
  measured:
    temperature: {from: 38}
cough:
  name: Cough
  background: {rate: 0.04, source: our survey, n: 500}
toe:
  name: Painful toe
  background: 0.001
  wordings: [podagra]
beer:
  name: Beer drinking
  background: 0.2
""",
}

PROFILES = {
    "diseases.txt": "DX 1 PRIMARY ALDOSTERONISM\nMX 35 10 POTASSIUM LOW\nMX 14 11 HYPERTENSION\n\n"
    "DX 2 ESSENTIAL HYPERTENSION\nMX 25 11 HYPERTENSION\nMX 13 12 HEADACHE\n",
    "findings.txt": "MX 10 HYPOKALEMIA\n10 IM 4 TY 4\nMX 11 HYPERTENSION\n11 IM 3 TY 3\n"
    "MX 12 HEADACHE\n12 IM 1 TY 2\n",
}

COUNTS_HEADER = (
    "icd9,total,male,female,<15,15-44,45-64,65+\n"
    "ALL,30000000,12000000,18000000,3000000,10000000,7000000,10000000\n"
)

COUNTED_PROFILES = PROFILES | {
    "icd9.csv": "disease,icd9\n1,255.1\n2,401\n",
    "discharges.csv": COUNTS_HEADER + "255.1,12000,4000,8000,2000,3000,4000,3000\n"
    "401,300000,120000,180000,3000,47000,100000,150000\n",
}

AGGREGATED = (
    "icd9,sex,age_band,any_discharges,any_records,first_discharges,first_records\n"
    "ALL,male,<15,90,9,90,9\n401,male,<15,10,1,0,0\n"
)

PAPERS_BUG = COUNTED_PROFILES | {
    "discharges.csv": COUNTS_HEADER + "255.1,3000,*,3000,*,*,*,*\n"
    "401,300000,120000,180000,3000,47000,100000,150000\n"
}


def nhds_record(sex, age, weight, *codes, newborn=False, age_unit=1):
    listed = "".join(code.ljust(5, "-") for code in codes)
    start = f"10{1 if newborn else 2}{age_unit}{age:2d}{1 if sex == 'male' else 2}"
    return f"{start:<20}{weight:5d}  {listed}".ljust(149) + "\r\n"


def prior(kb, disease, sex="all", age_band="all"):
    rows = kb.priors.set_index(["disease", "sex", "age_band"])
    return rows.loc[(disease, sex, age_band)]


def hpoa(*rows):
    """Annotations from rows of disease, term, frequency and, optionally, qualifier and aspect."""
    lines = [
        "#version: 1",
        "database_id\tdisease_name\tqualifier\thpo_id\treference\tfrequency\taspect",
    ]
    for disease, term, frequency, *rest in rows:
        qualifier, aspect = rest or ("", "P")
        cells = [disease, f"Name {len(lines)}", qualifier, term, f"PMID:{len(lines)}", frequency]
        lines.append("\t".join([*cells, aspect]))
    return "\n".join(lines) + "\n"


HPO = {
    "hp.obo": "data-version: hp/releases/2030-01-01\n\n"
    "[Term]\nid: HP:0000001\nname: All\n\n"
    "[Term]\nid: HP:0000118\nname: Phenotypic abnormality\nis_a: HP:0000001\n\n"
    "[Term]\nid: HP:0000005\nname: Mode of inheritance\nis_a: HP:0000001 ! All\n\n"
    "[Term]\nid: HP:0000007\nname: Autosomal recessive inheritance\nis_a: HP:0000005\n\n"
    "[Term]\nid: HP:0001250\nname: Seizure\nalt_id: HP:0001250\nalt_id: HP:0001275\n"
    'synonym: "Fit, \\"epileptic\\"" EXACT layperson []\nis_a: HP:0000118 {source="x"} ! Ph\n\n'
    "[Term]\nid: HP:0002069\nis_a: HP:0001250\n\n"
    "[Term]\nid: HP:0001945\nname: Fever\nis_a: HP:0000118\n\n"
    "[Term]\nid: HP:0000057\nname: obsolete Heat\nis_obsolete: true\nreplaced_by: HP:0001945\n\n"
    "[Typedef]\nid: part_of\n",
    "phenotype.hpoa": hpoa(("OMIM:1", "HP:0002069", "3/8"), ("OMIM:2", "HP:0001945", "")),
}
