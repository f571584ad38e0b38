# yaml-language-server: $schema=../../schema/disease.json
name: Urticarial vasculitis
synonyms: [hypocomplementemic urticarial vasculitis, McDuffie syndrome, HUVS]
icd10cm: [L95.8]
expected: 0.000003
ages: {"<15": 0.15, 15-44: 1.2, 45-64: 1.7, 65+: 0.8}
usual_ages: {from: 23, to: 71}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  known-lupus: 8
findings:
  abdominal-pain: 0.18
  ana-positive: 0.3
  angioedema: 0.4
  annular-lesions: 0.25
  antihistamine-failure: 0.55
  course-days: 0.12
  course-months: 0.6
  course-weeks: 0.28
  dyspnea: 0.18
  fatigue: 0.3
  fever: 0.3
  hematuria: 0.18
  high-crp: 0.5
  high-esr: 0.6
  hyperpigmented-patches: 0.5
  itchy-rash: 0.6
  joint-pain: 0.5
  joint-swelling: 0.15
  leg-rash: 0.55
  leukocytoclastic-vasculitis: 0.92
  low-c1q: 0.3
  low-c3: 0.4
  low-c4: 0.4
  myalgia: 0.15
  neutrophilic-dermal-infiltrate: 0.5
  painful-rash: 0.4
  proteinuria: 0.18
  purpura: 0.4
  recurrent-rash: 0.6
  scleritis: 0.1
  skin-burning: 0.5
  steroid-responsive: 0.6
  truncal-rash: 0.55
  urticaria: 0.95
  uveitis: 0.1
