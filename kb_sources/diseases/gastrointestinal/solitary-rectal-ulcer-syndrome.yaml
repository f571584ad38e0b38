# yaml-language-server: $schema=../../schema/disease.json
name: Solitary rectal ulcer syndrome
synonyms: [SRUS, solitary rectal ulcer, rectal mucosal prolapse syndrome]
mondo: MONDO:0016208
icd10cm: [K62.6]
expected: 0.0000015
ages: {"<15": 0.7, 15-44: 1.6, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 9, to: 70}
urgency: routine
course: chronic
findings:
  anemia: 0.35
  anxiety: 0.1
  chronic-inflammatory-infiltrate: 0.35
  colonic-polyps: 0.17
  colonic-wall-thickening: 0.25
  constipation: 0.62
  course-days: 0.03
  course-months: 0.85
  course-weeks: 0.12
  diarrhea: 0.17
  episodic-course: 0.28
  fecal-incontinence: 0.08
  fibromuscular-lamina-propria: 0.85
  hard-stools: 0.3
  hematochezia: 0.85
  low-ferritin: 0.17
  lower-abdominal-pain: 0.3
  mucus-in-stool: 0.55
  painful-defecation: 0.28
  pallor: 0.15
  proctitis-on-endoscopy: 0.25
  rectal-mass: 0.28
  rectal-pain: 0.35
  rectal-protrusion: 0.22
  rectal-ulcer: 0.78
  tenesmus: 0.48
  weight-loss: 0.1
  bloody-diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  compulsions: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  recurrent-abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
