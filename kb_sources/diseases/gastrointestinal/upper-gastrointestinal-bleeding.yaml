# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Upper gastrointestinal bleeding
synonyms: [upper GI bleed, upper GI bleeding, UGIB, upper gastrointestinal hemorrhage, upper gastrointestinal bleed]
icd10cm: [K92.2]
prior: 0.000095  # its codes mostly count patients of other entries
ages: {"<15": 0.082, 15-44: 1.3, 45-64: 1.2, 65+: 1.4}
usual_ages: {from: 20, to: 74}
sexes: {male: 1.4, female: 0.6}
urgency: emergency
course: acute
risks:
  alcohol-binge: 8.5
  alcohol-use: 1.3
  anticoagulant-use: 1.9
  antiplatelet-use: 1.4
  aspirin-use: 1.6
  cannabis-use: 1.4
  chemotherapy: 1.6
  heavy-alcohol-use: 3.6
  known-eating-disorder: 4.4
  known-kidney-disease: 1.4
  morning-sickness: 1.6
  nsaid-use: 1.6
  pregnancy: 1.6
  purging: 3.2
  recent-diarrheal-illness: 2.2
findings:
  anemia: 0.65
  anorexia: 0.24
  coffee-ground-emesis: 0.3
  conjunctival-pallor: 0.12
  contrast-extravasation: 0.11
  cool-extremities: 0.062
  course-days: 0.14
  course-hours: 0.84
  dehydration: 0.12
  dizziness: 0.23
  dyspnea: 0.045
  epigastric-pain: 0.3
  epigastric-tenderness: 0.12
  episodic-course: 0.099
  exertional-dyspnea: 0.068
  fatigue: 0.13
  fecal-occult-blood: 0.35
  gastric-erosions: 0.086
  generalized-weakness: 0.11
  gi-bleeding: 0.27
  hematemesis: 0.45
  hematochezia: 0.09
  hiatal-hernia: 0.12
  high-bun: 0.55
  high-bun-creatinine-ratio: 0.3
  high-lactate: 0.079
  hypotension: 0.16
  leukocytosis: 0.071
  major-blood-loss: 0.14
  malaise: 0.045
  melena: 0.65
  nausea: 0.55
  orthostatic-hypotension: 0.23
  painless-rectal-bleeding: 0.051
  pallor: 0.26
  presyncope: 0.2
  prolonged-pt: 0.048
  retching: 0.08
  severe-anemia: 0.16
  shock: 0.079
  sudden-onset: 0.51
  sweating: 0.068
  symptoms-after-vomiting: 0.05
  syncope: 0.058
  tachycardia: 0.39
  tachypnea: 0.057
  vomiting: 0.64
