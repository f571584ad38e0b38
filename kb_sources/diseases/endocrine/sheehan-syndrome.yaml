# yaml-language-server: $schema=../../schema/disease.json
name: Sheehan syndrome
synonyms: [postpartum hypopituitarism, postpartum pituitary necrosis, Sheehan's syndrome]
mondo: MONDO:0019618
icd10cm: [E23.0]
expected: 0.000003
ages: {"<15": 0.001, 15-44: 1.5, 45-64: 1, 65+: 0.3}
usual_ages: {from: 24, to: 62}
sex: female
urgency: urgent
course: chronic
broader: hypopituitarism
causes:
  secondary-adrenal-insufficiency: 0.75
risks:
  postpartum: 15
  obstetric-complication: 40
  blood-transfusion: 6
  multiparity: 2
findings:
  amenorrhea: 0.8
  anemia: 0.55
  anorexia: 0.35
  apathy: 0.25
  bleeding-after-delivery: 0.8
  bradycardia: 0.18
  cold-intolerance: 0.48
  confusion: 0.2
  constipation: 0.25
  course-days: 0.1
  course-hours: 0.03
  course-months: 0.75
  course-weeks: 0.12
  delayed-reflex-relaxation: 0.28
  depressed-mood: 0.2
  dizziness: 0.3
  dry-skin: 0.5
  facial-swelling: 0.22
  failed-cosyntropin-response: 0.6
  failed-gh-stimulation: 0.8
  failure-to-lactate: 0.7
  fatigue: 0.85
  generalized-weakness: 0.55
  hair-loss: 0.28
  headache: 0.15
  high-cholesterol: 0.35
  hypoglycemia: 0.28
  hyponatremia: 0.5
  hypotension: 0.42
  infertility: 0.4
  lateral-eyebrow-loss: 0.22
  lethargy: 0.32
  low-acth: 0.65
  low-bone-density: 0.35
  low-cortisol: 0.82
  low-estradiol: 0.78
  low-gonadotropins: 0.85
  low-igf-1: 0.82
  low-libido: 0.42
  low-prolactin: 0.68
  low-thyroid-hormone: 0.85
  low-tsh: 0.45
  malaise: 0.3
  nausea: 0.28
  orthostatic-hypotension: 0.28
  pallor: 0.55
  pancytopenia: 0.04
  pericardial-effusion: 0.08
  raised-pressure-signs: 0.3
  severe-hyponatremia: 0.25
  small-pituitary: 0.8
  sparse-body-hair: 0.68
  vaginal-dryness: 0.3
  vomiting: 0.25
  weight-gain: 0.17
  weight-loss: 0.22
  blurred-vision: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dilute-urine: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dyspareunia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ana-positive: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chills: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diplopia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  joint-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  obesity: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  palpitations: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  sensorineural-hearing-loss: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thunderclap-headache: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  vertigo: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
