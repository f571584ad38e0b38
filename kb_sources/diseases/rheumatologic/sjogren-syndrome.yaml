# yaml-language-server: $schema=../../schema/disease.json
name: Sjogren syndrome
synonyms:
  - primary Sjogren syndrome
  - sicca syndrome
  - Sjogren's disease
  - Sjogren's syndrome
  - Sjögren syndrome
  - Sjogren's
mondo: MONDO:0010030
icd10cm: [M35.0]
icd9cm: ["710.2"]
expected: 0.00005
ages: {"<15": 0.02, 15-44: 0.7, 45-64: 1.7, 65+: 1.3}
usual_ages: {from: 29, to: 75}
sexes: {male: 1, female: 9}
urgency: routine
course: chronic
causes:
  acute-interstitial-nephritis: 0.02
  dental-caries: 0.25
  distal-renal-tubular-acidosis: 0.05
  dry-eye-disease: 0.8
  malt-lymphoma: 0.02
  non-hodgkin-lymphoma: 0.02
  primary-biliary-cholangitis: 0.02
risks:
  family-autoimmune-disease: 3.5
  known-autoimmune-disease: 3.5
  known-hashimoto: 5
  known-hypothyroidism: 1.7
  known-lupus: 14
  known-rheumatoid-arthritis: 10
  known-sjogren-or-scleroderma: 80
findings:
  altered-taste: 0.17
  ana-positive: 0.66
  anemia: 0.17
  angular-cheilitis: 0.03
  anti-la: 0.42
  anti-ro: 0.66
  axonal-neuropathy: 0.08
  bilateral-parotid-swelling: 0.24
  blurred-vision: 0.17
  chronic-inflammatory-infiltrate: 0.2
  course-days: 0.01
  course-months: 0.94
  course-weeks: 0.05
  cryoglobulins: 0.03
  dental-erosion: 0.03
  distal-paresthesia: 0.14
  dry-cough: 0.17
  dry-eyes: 0.88
  dry-mouth: 0.88
  dry-skin: 0.42
  dyspareunia: 0.17
  dysphagia: 0.38
  dysphagia-solids: 0.35
  eye-foreign-body-sensation: 0.55
  eye-irritation: 0.55
  eye-pain: 0.17
  facial-swelling: 0.03
  fatigue: 0.66
  glossitis: 0.03
  gradual-onset: 0.6
  halitosis: 0.03
  hand-joint-pain: 0.17
  high-esr: 0.42
  high-igg: 0.42
  hoarseness: 0.12
  hypokalemia: 0.03
  interstitial-opacities: 0.03
  itchy-eyes: 0.22
  joint-pain: 0.42
  joint-swelling: 0.03
  keratitis: 0.17
  lacrimal-gland-enlargement: 0.06
  leukopenia: 0.17
  low-bicarbonate: 0.03
  low-c4: 0.03
  lung-cysts: 0.05
  lymphadenopathy: 0.17
  lymphopenia: 0.03
  malaise: 0.17
  marked-esr: 0.17
  morning-stiffness: 0.12
  mouth-pain: 0.14
  myalgia: 0.17
  nasal-crusting: 0.1
  nephrocalcinosis: 0.03
  normal-gap-acidosis: 0.06
  oral-thrush: 0.08
  oral-ulcers: 0.03
  palpable-purpura: 0.03
  parotid-enlargement: 0.32
  peripheral-neuropathy: 0.1
  photophobia: 0.14
  photosensitivity: 0.03
  polyarthralgia: 0.17
  polyclonal-gammopathy: 0.42
  polydipsia: 0.17
  poor-concentration: 0.15
  poor-dentition: 0.42
  pruritus: 0.17
  punctate-keratopathy: 0.42
  raynaud-phenomenon: 0.17
  red-eye: 0.17
  rheumatoid-factor: 0.42
  salivary-lymphocytic-infiltrate: 0.82
  schirmer-test: 0.66
  short-tear-breakup: 0.52
  tooth-cavity: 0.3
  vaginal-dryness: 0.42
  anxiety: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  erythema-nodosum: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
