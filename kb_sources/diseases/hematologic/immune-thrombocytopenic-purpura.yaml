# yaml-language-server: $schema=../../schema/disease.json
name: Immune thrombocytopenic purpura
synonyms: [idiopathic thrombocytopenic purpura, immune thrombocytopenia, ITP]
mondo: MONDO:0008558
icd10cm: [D69.3]
icd9cm: ["287.30", "287.31"]
urgency: urgent
course: relapsing
causes:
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
findings:
  abnormal-vaginal-bleeding: 0.025
  ana-positive: 0.2
  anemia: 0.2
  antiphospholipid-antibodies: 0.025
  antiplatelet-antibodies: 0.5
  bleeding-tendency: 0.8
  bruising: 0.8
  buttock-leg-rash: 0.2
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.5
  course-weeks: 0.5
  epistaxis: 0.5
  fatigue: 0.2
  gum-bleeding: 0.5
  h-pylori-positive: 0.025
  hematuria: 0.025
  hepatitis-c-positive: 0.025
  hiv-test: 0.025
  incidental-presentation: 0.2
  increased-megakaryocytes: 0.8
  intracranial-hemorrhage: 0.025
  large-platelets: 0.5
  low-ferritin: 0.025
  marked-thrombocytopenia: 0.8
  melena: 0.025
  menorrhagia: 0.2
  microcytosis: 0.025
  palatal-petechiae: 0.2
  petechiae: 0.8
  positive-coombs: 0.025
  prolonged-bleeding: 0.2
  prolonged-bleeding-time: 0.5
  puncture-site-oozing: 0.025
  purpura: 0.5
  rash: 0.2
  retinal-hemorrhages: 0.025
  severe-thrombocytopenia: 0.5
  sudden-onset: 0.2
  thrombocytopenia: 0.985
  wet-purpura: 0.2
