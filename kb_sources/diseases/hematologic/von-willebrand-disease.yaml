# yaml-language-server: $schema=../../schema/disease.json
name: Von Willebrand disease
synonyms: [von Willebrand factor deficiency, von Willebrand's disease, vWD]
mondo: MONDO:0024574
icd10cm: [D68.0]
icd9cm: ["286.4"]
urgency: routine
course: relapsing
causes:
  iron-deficiency-anemia: 0.25
risks:
  aspirin-use: 1.3
  family-bleeding: 150
  family-similar-illness: 6
  nsaid-use: 1.2
  postpartum: 4
  recent-dental-procedure: 15
  recent-surgery: 3
  recent-trauma: 1.5
findings:
  abnormal-vaginal-bleeding: 0.025
  anemia: 0.2
  bleeding-tendency: 0.985
  blood-transfusion: 0.025
  bruising: 0.8
  conjunctival-pallor: 0.2
  course-days: 0.2
  course-hours: 0.2
  course-months: 0.8
  course-weeks: 0.025
  dizziness: 0.025
  episodic-course: 0.2
  epistaxis: 0.8
  exertional-dyspnea: 0.025
  fatigue: 0.2
  gi-bleeding: 0.025
  gum-bleeding: 0.5
  hemarthrosis: 0.025
  hematuria: 0.025
  hypochromia: 0.025
  incidental-presentation: 0.025
  iron-supplement-use: 0.025
  known-anemia: 0.025
  low-factor-8-or-9: 0.5
  low-ferritin: 0.2
  low-serum-iron: 0.2
  low-von-willebrand-factor: 0.985
  menorrhagia: 0.8
  microcytosis: 0.2
  mixing-study-corrects: 0.2
  muscle-hematoma: 0.025
  obstetric-complication: 0.025
  pallor: 0.2
  petechiae: 0.025
  prolonged-bleeding: 0.8
  prolonged-bleeding-time: 0.8
  prolonged-ptt: 0.5
  puncture-site-oozing: 0.025
  purpura: 0.025
  symptoms-since-childhood: 0.5
  thrombocytopenia: 0.025
  wet-purpura: 0.025
