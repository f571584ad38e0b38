# yaml-language-server: $schema=../../schema/disease.json
name: PFAPA syndrome
synonyms: [PFAPA, "periodic fever with aphthous stomatitis, pharyngitis and adenitis", Marshall periodic fever syndrome]
mondo: MONDO:0018540
icd10cm: [M04.8]
expected: 0.000008
ages: {"<15": 5, 15-44: 0.12, 45-64: 0.01, 65+: 0.005}
usual_ages: {from: 1, to: 8}
urgency: routine
course: relapsing
findings:
  abdominal-pain: 0.3
  anorexia: 0.33
  antibiotic-failure: 0.55
  aphthous-appearance: 0.5
  cervical-lymphadenopathy: 0.7
  chills: 0.4
  course-days: 0.08
  course-hours: 0.02
  course-months: 0.88
  course-weeks: 0.02
  enlarged-tonsils: 0.4
  episodic-course: 0.88
  family-similar-illness: 0.15
  fatigue: 0.4
  headache: 0.3
  high-crp: 0.88
  high-esr: 0.7
  high-fever: 0.88
  joint-pain: 0.15
  leukocytosis: 0.7
  malaise: 0.4
  myalgia: 0.2
  neutrophilia: 0.5
  odynophagia: 0.35
  periodic-fever: 0.95
  pharyngeal-erythema: 0.8
  recurrent-oral-ulcers: 0.55
  recurrent-tonsillitis: 0.55
  sore-throat: 0.8
  steroid-responsive: 0.8
  tender-lymphadenopathy: 0.4
  tonsillar-exudate: 0.4
  vomiting: 0.15
  irritability: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hepatomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leg-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  splenomegaly: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
