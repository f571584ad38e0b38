# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Lower gastrointestinal bleeding
synonyms: [lower GI bleed, lower GI bleeding, LGIB, lower gastrointestinal hemorrhage, lower gastrointestinal bleed]
icd10cm: [K92.2]
prior: 0.00018  # its codes mostly count patients of other entries
ages: {"<15": 0.00076, 15-44: 0.038, 45-64: 0.53, 65+: 3.4}
usual_ages: {from: 52, to: 91}
urgency: urgent
course: acute
risks:
  anticoagulant-use: 3.5
  antiplatelet-use: 3
  aspirin-use: 2.5
  known-coronary-disease: 2
  known-diverticulosis: 7
  known-hypertension: 1.8
  known-kidney-disease: 2
  nsaid-use: 2.2
  obesity: 1.3
findings:
  anemia: 0.75
  bloating: 0.12
  bloody-diarrhea: 0.25
  change-in-bowel-habit: 0.1
  chest-pain: 0.04
  colonic-diverticula: 0.2
  colonic-mass: 0.08
  colonic-polyps: 0.15
  conjunctival-pallor: 0.3
  constipation: 0.25
  contrast-extravasation: 0.15
  cool-extremities: 0.1
  course-days: 0.28
  course-hours: 0.6
  course-weeks: 0.09
  crampy-abdominal-pain: 0.2
  dizziness: 0.31
  episodic-course: 0.3
  exertional-dyspnea: 0.15
  fatigue: 0.35
  fecal-occult-blood: 0.85
  fecal-urgency: 0.38
  friable-colonic-mucosa: 0.14
  generalized-weakness: 0.31
  gut-vascular-ectasia: 0.08
  hematochezia: 0.95
  hemorrhoidal-swelling: 0.18
  high-bun: 0.2
  high-lactate: 0.13
  hyperactive-bowel-sounds: 0.17
  hypotension: 0.22
  leukocytosis: 0.17
  llq-pain: 0.08
  major-blood-loss: 0.28
  melena: 0.08
  nausea: 0.1
  orthostatic-hypotension: 0.28
  orthostatic-intolerance: 0.3
  painless-rectal-bleeding: 0.68
  pallor: 0.4
  palpitations: 0.12
  presyncope: 0.22
  prolonged-pt: 0.16
  protruding-vessel: 0.14
  rectal-pain: 0.07
  severe-anemia: 0.26
  shock: 0.07
  sudden-onset: 0.55
  sweating: 0.12
  symptoms-resolved: 0.38
  syncope: 0.11
  tachycardia: 0.44
  weight-loss: 0.07
