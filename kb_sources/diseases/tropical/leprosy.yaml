# yaml-language-server: $schema=../../schema/disease.json
name: Leprosy
synonyms:
  - Hansen disease
  - Hansen's disease
  - lepromatous leprosy
  - tuberculoid leprosy
  - erythema nodosum leprosum
mondo: MONDO:0005124
icd10cm: [A30]
expected: 0.0000008
ages: {"<15": 0.3, 15-44: 1.2, 45-64: 1.3, 65+: 1}
usual_ages: {from: 13, to: 70}
sexes: {male: 1.8, female: 1}
urgency: routine
course: chronic
risks:
  immigrant: 20
  latin-america-stay: 25
  rural-residence: 3
  south-asia-stay: 35
  southeast-asia-stay: 12
  southeastern-us: 3
  tropical-travel: 25
findings:
  acid-fast-bacilli: 0.62
  anemia: 0.2
  anesthetic-patches: 0.72
  annular-lesions: 0.24
  arm-rash: 0.42
  axonal-neuropathy: 0.4
  burning-pain: 0.17
  chronic-inflammatory-infiltrate: 0.25
  claw-hand: 0.17
  course-days: 0.03
  course-months: 0.87
  course-weeks: 0.1
  distal-paresthesia: 0.48
  distal-weakness: 0.3
  dry-skin: 0.22
  edema: 0.14
  epistaxis: 0.09
  erythema-nodosum: 0.14
  erythematous-patches: 0.42
  facial-rash: 0.38
  fever: 0.14
  foamy-histiocytes: 0.42
  foot-drop: 0.09
  foot-ulcer: 0.14
  granulomatous-inflammation: 0.72
  hair-loss: 0.14
  hand-numbness: 0.35
  hand-swelling: 0.1
  high-esr: 0.3
  hypopigmented-patches: 0.52
  incomplete-eye-closure: 0.04
  joint-pain: 0.14
  lateral-eyebrow-loss: 0.2
  leg-rash: 0.38
  leonine-facies: 0.12
  lymphadenopathy: 0.14
  malaise: 0.14
  mononeuritis-multiplex: 0.27
  muscle-atrophy: 0.18
  mycobacterium-leprae: 0.72
  nasal-congestion: 0.15
  nonitchy-rash: 0.55
  papules: 0.25
  red-swollen-auricle: 0.14
  reduced-sweating: 0.22
  saddle-nose: 0.04
  sensory-loss: 0.65
  skin-erythema: 0.23
  skin-nodule: 0.35
  skin-plaques: 0.58
  subcutaneous-nodules: 0.22
  thickened-nerves: 0.62
  topical-steroid-failure: 0.2
  truncal-rash: 0.42
  ulnar-numbness: 0.24
  peripheral-neuropathy: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  autonomic-instability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dissociated-sensory-loss: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  reduced-corneal-sensation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
