# yaml-language-server: $schema=../../schema/disease.json
name: Drug-induced immune thrombocytopenia
synonyms: [DITP, drug-induced thrombocytopenia, quinine-induced thrombocytopenia, vancomycin-induced thrombocytopenia]
icd10cm: [D69.59]
expected: 0.000015
ages: {"<15": 0.3, 15-44: 0.6, 45-64: 1.2, 65+: 2.2}
usual_ages: {from: 24, to: 84}
urgency: urgent
course: acute
risks:
  sulfonamide-use: 12
  beta-lactam-use: 4
  recent-antibiotics: 4
  antimalarial-use: 10
  antituberculous-drug-use: 12
  anticonvulsant-use: 3
  recent-hospitalization: 3
findings:
  anemia: 0.22
  antiplatelet-antibodies: 0.58
  bleeding-tendency: 0.75
  bruising: 0.48
  chills: 0.1
  course-days: 0.55
  course-hours: 0.4
  course-weeks: 0.05
  dizziness: 0.12
  epistaxis: 0.25
  fever: 0.14
  gi-bleeding: 0.1
  gum-bleeding: 0.25
  hematuria: 0.1
  hemoptysis: 0.04
  increased-megakaryocytes: 0.55
  intracranial-hemorrhage: 0.02
  large-platelets: 0.25
  leg-rash: 0.3
  marked-thrombocytopenia: 0.88
  melena: 0.06
  menorrhagia: 0.07
  nausea: 0.1
  new-medication: 0.88
  nonitchy-rash: 0.25
  petechiae: 0.62
  platelet-fall: 0.8
  prolonged-bleeding: 0.17
  puncture-site-oozing: 0.14
  purpura: 0.45
  severe-thrombocytopenia: 0.72
  subconjunctival-blood: 0.04
  sudden-onset: 0.45
  symptoms-resolved: 0.35
  thrombocytopenia: 0.95
  vomiting: 0.07
  wet-purpura: 0.22
