# yaml-language-server: $schema=../../schema/disease.json
name: Immune thrombocytopenic purpura
synonyms: [autoimmune thrombocytopenia, idiopathic thrombocytopenic purpura, immune thrombocytopenia, ITP, primary immune thrombocytopenia]
mondo: MONDO:0008558
icd10cm: [D69.3]
icd9cm: ["287.30", "287.31"]
expected: 0.00012
ages: {"<15": 1.5, 15-44: 0.9, 45-64: 0.7, 65+: 1.4}
usual_ages: {from: 2, to: 80}
sexes: {male: 1, female: 1.4}
urgency: urgent
course: relapsing
causes:
  epistaxis: 0.2
  intracerebral-hemorrhage: 0.008
  iron-deficiency-anemia: 0.08
risks:
  known-autoimmune-disease: 2.5
  known-blood-cancer: 5
  known-hiv: 4
  known-lupus: 12
  known-viral-hepatitis: 2.5
  pregnancy: 2
  recent-dental-procedure: 2
  recent-respiratory-infection: 6
  recent-sore-throat: 2
  recent-vaccination: 2.5
  recent-viral-illness: 4
findings:
  abnormal-vaginal-bleeding: 0.07
  ana-positive: 0.17
  anemia: 0.17
  antiphospholipid-antibodies: 0.03
  antiplatelet-antibodies: 0.28
  bleeding-tendency: 0.85
  bruising: 0.78
  buttock-leg-rash: 0.17
  course-days: 0.4
  course-hours: 0.12
  course-months: 0.24
  course-weeks: 0.24
  epistaxis: 0.3
  fatigue: 0.25
  gum-bleeding: 0.28
  h-pylori-positive: 0.03
  heavy-vaginal-bleeding: 0.07
  hematuria: 0.03
  hepatitis-c-positive: 0.03
  hiv-test: 0.03
  incidental-presentation: 0.17
  increased-megakaryocytes: 0.75
  intracranial-hemorrhage: 0.03
  large-platelets: 0.42
  leg-rash: 0.25
  low-ferritin: 0.03
  marked-thrombocytopenia: 0.85
  melena: 0.03
  menorrhagia: 0.17
  microcytosis: 0.03
  nonitchy-rash: 0.25
  palatal-petechiae: 0.12
  petechiae: 0.66
  positive-coombs: 0.03
  prolonged-bleeding: 0.15
  prolonged-bleeding-time: 0.42
  puncture-site-oozing: 0.03
  purpura: 0.42
  rash: 0.35
  retinal-hemorrhages: 0.03
  severe-thrombocytopenia: 0.6
  steroid-responsive: 0.55
  subconjunctival-blood: 0.04
  sudden-onset: 0.17
  thrombocytopenia: 0.95
  wet-purpura: 0.12
