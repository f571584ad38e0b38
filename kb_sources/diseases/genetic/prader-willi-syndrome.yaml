# yaml-language-server: $schema=../../schema/disease.json
name: Prader-Willi syndrome
synonyms: [Prader-Labhart-Willi syndrome, PWS, Prader-Willi]
mondo: MONDO:0008300
icd10cm: [Q87.11]
expected: 0.000004
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.06, 65+: 0.01}
usual_ages: {from: 0, to: 10}
urgency: routine
course: chronic
causes:
  obstructive-sleep-apnea: 0.4
risks:
  reduced-fetal-movement: 30
findings:
  abnormal-15q11: 0.95
  abnormal-sleep-study: 0.45
  absent-puberty: 0.3
  acanthosis-nigricans: 0.15
  aggression: 0.22
  amenorrhea: 0.18
  compulsions: 0.32
  constipation: 0.25
  course-days: 0.03
  course-months: 0.85
  course-weeks: 0.05
  daytime-sleepiness: 0.38
  defiance: 0.48
  developmental-delay: 0.85
  dysmorphic-features: 0.68
  excoriations: 0.35
  eye-misalignment: 0.35
  failed-gh-stimulation: 0.45
  failure-to-thrive: 0.38
  fair-skin: 0.32
  floppy-infant: 0.68
  hyperglycemia: 0.12
  hyperphagia: 0.62
  hyporeflexia: 0.3
  hypotonia: 0.88
  intellectual-disability: 0.62
  learning-difficulty: 0.55
  lethargy: 0.25
  low-bone-density: 0.25
  low-gonadotropins: 0.35
  low-igf-1: 0.52
  low-testosterone: 0.28
  micropenis: 0.25
  motor-delay: 0.75
  newborn: 0.25
  obesity: 0.6
  onset-at-birth: 0.6
  poor-feeding: 0.72
  scoliosis: 0.32
  severe-obesity: 0.3
  short-stature: 0.55
  small-hands-feet: 0.62
  snoring: 0.35
  speech-delay: 0.62
  undescended-testis: 0.42
  weak-cry: 0.52
  weight-gain: 0.48
  anxiety: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dysphagia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  advanced-bone-age: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  central-obesity: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  delayed-gastric-emptying: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  edema: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  primary-amenorrhea: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  small-pituitary: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ventriculomegaly: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dry-mouth: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  heartburn: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  psychosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vomiting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
