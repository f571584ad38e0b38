# yaml-language-server: $schema=../../schema/disease.json
name: Vitamin K deficiency bleeding
synonyms: [vitamin K deficiency, hemorrhagic disease of the newborn, VKDB, vitamin K deficiency coagulopathy]
mondo: MONDO:0001244
icd10cm: [P53, E56.1]
expected: 0.000008
ages: {"<15": 5, 15-44: 0.3, 45-64: 0.5, 65+: 1}
usual_ages: {from: 0.005, to: 0.5}
urgency: emergency
course: acute
causes:
  intracerebral-hemorrhage: 0.15
  subdural-hematoma: 0.12
risks:
  newborn: 30
  breastfed: 20
  poor-prenatal-care: 15
  recent-antibiotics: 3
  poor-diet: 4
  known-cystic-fibrosis: 15
  parenteral-nutrition: 10
  known-celiac-disease: 5
findings:
  anemia: 0.6
  bleeding-tendency: 0.9
  bruising: 0.55
  bulging-fontanelle: 0.2
  cephalohematoma: 0.05
  coma: 0.07
  conjugated-hyperbilirubinemia: 0.14
  course-days: 0.35
  course-hours: 0.55
  course-months: 0.02
  course-weeks: 0.08
  crescentic-collection: 0.18
  epistaxis: 0.13
  fussiness: 0.22
  gi-bleeding: 0.38
  gum-bleeding: 0.1
  hematemesis: 0.17
  hematochezia: 0.18
  hematuria: 0.1
  high-pivka: 0.85
  high-transaminases: 0.15
  inconsolable-crying: 0.1
  infant-apnea: 0.06
  intracranial-hemorrhage: 0.28
  intraparenchymal-hemorrhage: 0.15
  jaundice: 0.15
  lethargy: 0.25
  low-factor-10: 0.7
  low-protein-c: 0.5
  low-protein-s: 0.45
  low-vitamin-d: 0.2
  low-vitamin-k: 0.9
  melena: 0.22
  midline-shift: 0.1
  mixing-study-corrects: 0.88
  muscle-hematoma: 0.1
  pale-stools: 0.07
  pallor: 0.48
  poor-feeding: 0.25
  prolonged-bleeding: 0.32
  prolonged-pt: 0.95
  prolonged-ptt: 0.85
  puncture-site-oozing: 0.35
  purpura: 0.2
  seizure: 0.18
  severe-anemia: 0.25
  shock: 0.08
  steatorrhea: 0.1
  tachycardia: 0.35
  umbilical-bleeding: 0.2
  very-high-inr: 0.62
  vomiting: 0.25
