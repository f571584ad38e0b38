# yaml-language-server: $schema=../../schema/disease.json
name: Cutaneous small vessel vasculitis
synonyms: [leukocytoclastic vasculitis, hypersensitivity vasculitis, cutaneous leukocytoclastic angiitis, allergic vasculitis, drug-induced cutaneous vasculitis]
mondo: MONDO:0019509
icd10cm: [M31.0, L95.8, L95.9]
prior: 0.00005
ages: {"<15": 0.3, 15-44: 0.9, 45-64: 1.3, 65+: 1.4}
urgency: urgent
course: acute
risks:
  new-medication: 7
  recent-antibiotics: 5
  beta-lactam-use: 4
  recent-infection: 4
  nsaid-use: 2
  known-autoimmune-disease: 3
  recent-vaccination: 2
  tnf-inhibitor-use: 4
findings:
  rash: 0.95
  leukocytoclastic-vasculitis: 0.94
  leg-rash: 0.92
  palpable-purpura: 0.9
  course-days: 0.55
  neutrophilic-dermal-infiltrate: 0.55
  high-crp: 0.55
  petechiae: 0.52
  high-esr: 0.52
  steroid-responsive: 0.48
  buttock-leg-rash: 0.38
  papules: 0.38
  violaceous-lesions: 0.38
  skin-burning: 0.35
  itchy-rash: 0.35
  bilateral-leg-edema: 0.35
  joint-pain: 0.35
  painful-rash: 0.32
  course-weeks: 0.27
  arm-rash: 0.27
  malaise: 0.25
  leukocytosis: 0.22
  fever: 0.2
  tissue-eosinophilia: 0.2
  truncal-rash: 0.18
  bullae: 0.17
  myalgia: 0.17
  skin-ulcer: 0.15
  ana-positive: 0.15
  skin-necrosis: 0.12
  urticaria: 0.12
  course-hours: 0.1
  microscopic-hematuria: 0.09
  course-months: 0.08
  pustular-rash: 0.06
