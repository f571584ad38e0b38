# yaml-language-server: $schema=../../schema/disease.json
name: Cutaneous small vessel vasculitis
synonyms: [leukocytoclastic vasculitis, hypersensitivity vasculitis, cutaneous leukocytoclastic angiitis, allergic vasculitis, drug-induced cutaneous vasculitis]
mondo: MONDO:0019509
icd10cm: [M31.0, L95.8, L95.9]
expected: 0.00005
ages: {"<15": 0.3, 15-44: 0.9, 45-64: 1.3, 65+: 1.4}
usual_ages: {from: 17, to: 78}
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
  ana-positive: 0.15
  ankle-pain: 0.17
  arm-rash: 0.27
  bilateral-leg-edema: 0.35
  bullae: 0.17
  buttock-leg-rash: 0.38
  course-days: 0.55
  course-hours: 0.1
  course-months: 0.08
  course-weeks: 0.27
  eosinophilia: 0.08
  fatigue: 0.2
  fever: 0.2
  foot-rash: 0.4
  high-crp: 0.55
  high-esr: 0.52
  itchy-rash: 0.35
  joint-pain: 0.35
  leg-pain: 0.2
  leg-rash: 0.92
  leukocytoclastic-vasculitis: 0.94
  leukocytosis: 0.22
  livedo-reticularis: 0.05
  low-complement: 0.08
  maculopapular-rash: 0.2
  malaise: 0.25
  microscopic-hematuria: 0.09
  myalgia: 0.17
  neutrophilic-dermal-infiltrate: 0.55
  nonitchy-rash: 0.3
  painful-rash: 0.32
  palpable-purpura: 0.9
  papules: 0.38
  petechiae: 0.52
  pustular-rash: 0.06
  rash: 0.95
  recurrent-rash: 0.15
  skin-burning: 0.35
  skin-necrosis: 0.12
  skin-ulcer: 0.15
  steroid-responsive: 0.48
  tissue-eosinophilia: 0.2
  truncal-rash: 0.18
  urticaria: 0.12
  violaceous-lesions: 0.38
  subcutaneous-nodules: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
