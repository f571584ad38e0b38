# yaml-language-server: $schema=../../schema/disease.json
name: Von Willebrand disease
synonyms: [acquired von Willebrand syndrome, von Willebrand factor deficiency, von Willebrand's disease, vWD]
mondo: MONDO:0024574
icd10cm: [D68.0]
icd9cm: ["286.4"]
expected: 0.00002
ages: {"<15": 1.4, 15-44: 1.5, 45-64: 0.6, 65+: 0.35}
usual_ages: {from: 2, to: 55}
sexes: {male: 1, female: 2}
urgency: routine
course: relapsing
causes:
  epistaxis: 0.3
  iron-deficiency-anemia: 0.25
  postpartum-hemorrhage: 0.04
risks:
  aspirin-use: 1.3
  family-bleeding: 150
  family-similar-illness: 6
  known-bleeding-disorder: 60
  nsaid-use: 1.2
  postpartum: 4
  recent-dental-procedure: 15
  recent-surgery: 3
  recent-tooth-extraction: 6
  recent-trauma: 1.5
findings:
  abnormal-vaginal-bleeding: 0.32
  anemia: 0.17
  bleeding-after-delivery: 0.12
  bleeding-since-childhood: 0.55
  bleeding-tendency: 0.88
  blood-transfusion: 0.03
  bruising: 0.66
  conjunctival-pallor: 0.17
  course-days: 0.12
  course-hours: 0.15
  course-months: 0.68
  course-weeks: 0.05
  dizziness: 0.03
  episodic-course: 0.17
  epistaxis: 0.66
  exertional-dyspnea: 0.03
  fatigue: 0.22
  gi-bleeding: 0.03
  gum-bleeding: 0.42
  gut-vascular-ectasia: 0.03
  heavy-vaginal-bleeding: 0.32
  hemarthrosis: 0.03
  hematuria: 0.03
  hypochromia: 0.03
  incidental-presentation: 0.03
  iron-supplement-use: 0.03
  known-anemia: 0.03
  low-factor-8-or-9: 0.42
  low-ferritin: 0.28
  low-serum-iron: 0.17
  low-von-willebrand-factor: 0.94
  menorrhagia: 0.66
  microcytosis: 0.17
  mixing-study-corrects: 0.17
  muscle-hematoma: 0.03
  obstetric-complication: 0.03
  pallor: 0.17
  petechiae: 0.03
  prolonged-bleeding: 0.66
  prolonged-bleeding-time: 0.66
  prolonged-ptt: 0.38
  puncture-site-oozing: 0.03
  purpura: 0.03
  recurrent-epistaxis: 0.48
  symptoms-since-childhood: 0.42
  thrombocytopenia: 0.03
  wet-purpura: 0.03
  wound-bleeding: 0.25
