# yaml-language-server: $schema=../../schema/disease.json
name: Fabry disease
synonyms: [Anderson-Fabry disease, alpha-galactosidase A deficiency, angiokeratoma corporis diffusum, Fabry cardiomyopathy]
mondo: MONDO:0010526
icd10cm: [E75.21]
expected: 0.000002
ages: {"<15": 0.5, 15-44: 1.3, 45-64: 1.3, 65+: 0.5}
usual_ages: {from: 8, to: 62}
sexes: {male: 1.6, female: 1}
urgency: routine
course: chronic
causes:
  chronic-kidney-disease: 0.3
risks:
  family-kidney-disease: 8
  family-cardiomyopathy: 15
  family-affected-males: 60
  family-stroke: 3
  prior-stroke: 3
findings:
  abdominal-pain: 0.3
  angiokeratomas: 0.5
  asymmetric-septal-hypertrophy: 0.12
  bradycardia: 0.15
  burning-pain: 0.58
  cataract: 0.15
  cerebral-infarct: 0.12
  chest-pain: 0.22
  cornea-verticillata: 0.58
  course-months: 0.95
  course-weeks: 0.04
  depressed-mood: 0.2
  diarrhea: 0.25
  diastolic-dysfunction: 0.35
  dilated-left-ventricle: 0.03
  distal-paresthesia: 0.58
  ecg-lvh: 0.58
  ecg-short-pr: 0.17
  ecg-t-wave-inversion: 0.35
  elevated-blood-pressure: 0.3
  episodic-course: 0.35
  exercise-intolerance: 0.3
  exertional-dyspnea: 0.32
  fatigue: 0.42
  fatty-casts: 0.2
  fever: 0.1
  foamy-urine: 0.12
  foot-pain: 0.35
  gla-mutation: 0.95
  global-hypokinesis: 0.05
  heat-intolerance: 0.38
  high-bnp: 0.3
  high-creatinine: 0.35
  high-troponin: 0.25
  late-gadolinium-enhancement: 0.35
  leg-edema: 0.18
  low-alpha-galactosidase: 0.85
  low-gfr: 0.35
  nausea: 0.15
  pain-crisis: 0.27
  palpitations: 0.24
  proteinuria: 0.62
  reduced-sweating: 0.45
  sensorineural-hearing-loss: 0.27
  small-vessel-white-matter-disease: 0.32
  symptoms-since-childhood: 0.5
  systolic-anterior-motion: 0.04
  systolic-murmur: 0.15
  tinnitus: 0.27
  vertigo: 0.15
  zebra-bodies: 0.75
  anemia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  conjunctival-telangiectasia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hematuria: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  myalgia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  subcutaneous-nodules: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  absent-puberty: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  coarse-facial-features: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ecg-av-block: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  echo-mitral-regurgitation: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  developmental-regression: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
