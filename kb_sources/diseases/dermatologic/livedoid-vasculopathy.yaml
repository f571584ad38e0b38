# yaml-language-server: $schema=../../schema/disease.json
name: Livedoid vasculopathy
synonyms: [livedoid vasculitis, atrophie blanche]
mondo: MONDO:0025514
icd10cm: [L95.0]
expected: 0.0000015
ages: {"<15": 0.1, 15-44: 1.6, 45-64: 1.1, 65+: 0.5}
usual_ages: {from: 17, to: 68}
sexes: {male: 1, female: 3}
urgency: routine
course: relapsing
risks:
  known-antiphospholipid-syndrome: 10
  known-lupus: 4
  known-thrombophilia: 8
findings:
  ankle-pain: 0.42
  antibiotic-failure: 0.15
  antiphospholipid-antibodies: 0.16
  atrophic-scars: 0.72
  burning-pain: 0.52
  course-months: 0.9
  course-weeks: 0.09
  distal-paresthesia: 0.22
  episodic-course: 0.5
  foot-pain: 0.4
  foot-rash: 0.35
  foot-ulcer: 0.35
  high-homocysteine: 0.12
  hyperpigmentation: 0.48
  leg-edema: 0.25
  leg-pain: 0.5
  leg-rash: 0.88
  livedo-reticularis: 0.55
  painful-skin-ulcer: 0.88
  papules: 0.2
  poor-wound-healing: 0.58
  purpura: 0.62
  recurrent-rash: 0.72
  seasonal-pattern: 0.3
  severe-pain: 0.3
  skin-crusting: 0.35
  skin-necrosis: 0.25
  telangiectasias: 0.42
  thrombotic-microangiopathy-histology: 0.75
  violaceous-lesions: 0.35
  white-atrophic-plaques: 0.65
  anemia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  high-esr: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  varicose-veins: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ana-positive: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-protein-c: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-protein-s: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  mononeuritis-multiplex: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
