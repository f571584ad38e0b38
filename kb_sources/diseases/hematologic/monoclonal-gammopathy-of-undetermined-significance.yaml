# yaml-language-server: $schema=../../schema/disease.json
name: Monoclonal gammopathy of undetermined significance
synonyms: [MGUS, benign monoclonal gammopathy, benign paraproteinemia, monoclonal gammopathy of unknown significance]
mondo: MONDO:0004225
icd10cm: [D47.2]
expected: 0.00012
ages: {"<15": 0.001, 15-44: 0.08, 45-64: 1, 65+: 4}
usual_ages: {from: 49, to: 89}
sexes: {male: 1.3, female: 1}
urgency: routine
course: chronic
risks:
  african-ancestry: 2
  family-blood-cancer: 2
findings:
  abnormal-free-light-chains: 0.35
  anemia: 0.12
  anti-mag: 0.03
  axonal-neuropathy: 0.04
  back-pain: 0.1
  bence-jones-protein: 0.18
  cd138-positive: 0.4
  clonal-b-cells: 0.55
  course-days: 0.02
  course-months: 0.6
  course-weeks: 0.05
  cryoglobulins: 0.01
  demyelinating-nerve-conduction: 0.04
  distal-paresthesia: 0.1
  fatigue: 0.15
  fragility-fracture: 0.05
  high-beta-2-microglobulin: 0.17
  high-creatinine: 0.12
  high-esr: 0.35
  high-iga: 0.09
  high-igg: 0.32
  high-igm: 0.11
  high-total-protein: 0.22
  incidental-presentation: 0.85
  joint-pain: 0.08
  low-anion-gap: 0.06
  low-bone-density: 0.12
  low-iga: 0.12
  low-igg: 0.06
  low-igm: 0.14
  monoclonal-igg-or-iga: 0.8
  monoclonal-igm: 0.15
  monoclonal-protein: 0.95
  myd88-mutation: 0.08
  peripheral-neuropathy: 0.08
  proteinuria: 0.1
  rouleaux: 0.08
