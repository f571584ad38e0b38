# yaml-language-server: $schema=../../schema/disease.json
name: Ornithine transcarbamylase deficiency
synonyms: [OTC deficiency, ornithine carbamoyltransferase deficiency, urea cycle disorder]
mondo: MONDO:0010703
icd10cm: [E72.4, E72.20]
expected: 0.000002
ages: {"<15": 5, 15-44: 0.8, 45-64: 0.2, 65+: 0.05}
usual_ages: {from: 0.005, to: 45}
sexes: {male: 1.3, female: 1}
urgency: emergency
course: relapsing
risks:
  family-early-death: 40
  family-affected-males: 100
  newborn: 20
  valproate-use: 8
  postpartum: 4
  recent-infection: 2
  fasting: 4
  corticosteroid-use: 2
findings:
  abdominal-pain: 0.15
  abnormal-organic-acids: 0.35
  acute-confusion: 0.4
  agitation: 0.3
  alkalemia: 0.45
  altered-mental-status: 0.85
  anorexia: 0.35
  asterixis: 0.12
  ataxia: 0.22
  cerebral-edema: 0.35
  coma: 0.38
  confusion: 0.52
  course-days: 0.42
  course-hours: 0.42
  course-months: 0.1
  course-weeks: 0.06
  developmental-delay: 0.2
  dysarthria: 0.12
  eeg-slowing: 0.55
  episodic-course: 0.38
  failure-to-thrive: 0.15
  headache: 0.22
  hepatomegaly: 0.14
  high-ammonia: 0.95
  high-orotic-acid: 0.88
  high-transaminases: 0.45
  hyperreflexia: 0.2
  hyperventilation: 0.25
  hypocapnia: 0.45
  hypothermia: 0.1
  hypotonia: 0.27
  irritability: 0.3
  lethargy: 0.78
  low-citrulline: 0.75
  low-urea: 0.42
  nausea: 0.38
  otc-mutation: 0.85
  personality-change: 0.2
  poor-feeding: 0.38
  prolonged-pt: 0.3
  psychosis: 0.08
  rapid-progression: 0.35
  respiratory-failure: 0.2
  seizure: 0.35
  tachypnea: 0.35
  vomiting: 0.72
  aminoaciduria: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypoglycemia: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  splenomegaly: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  conjugated-hyperbilirubinemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  cyclical-vomiting: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  prolonged-ptt: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
