# yaml-language-server: $schema=../../schema/disease.json
name: Hereditary hemorrhagic telangiectasia
synonyms: [Osler-Weber-Rendu syndrome, HHT, Rendu-Osler-Weber disease]
mondo: MONDO:0019180
icd10cm: [I78.0]
expected: 0.000012
ages: {"<15": 0.25, 15-44: 0.8, 45-64: 1.4, 65+: 1.4}
usual_ages: {from: 10, to: 72}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
causes:
  iron-deficiency-anemia: 0.5
risks:
  family-bleeding: 50
  family-similar-illness: 8
  blood-transfusion: 4
findings:
  anemia: 0.62
  arteriovenous-shunting: 0.62
  cardiomegaly: 0.12
  cerebral-infarct: 0.07
  clubbing: 0.12
  course-days: 0.05
  course-hours: 0.05
  course-months: 0.82
  course-weeks: 0.08
  cyanosis: 0.09
  dizziness: 0.18
  exertional-dyspnea: 0.42
  fatigue: 0.52
  fecal-occult-blood: 0.27
  gum-bleeding: 0.08
  gut-vascular-ectasia: 0.35
  headache: 0.2
  hemoptysis: 0.08
  hepatic-bruit: 0.09
  hepatomegaly: 0.1
  hht-mutation: 0.85
  high-ggt: 0.18
  hypoxemia: 0.22
  leg-edema: 0.1
  low-ferritin: 0.55
  low-serum-iron: 0.5
  low-transferrin-saturation: 0.45
  lung-nodule: 0.2
  melena: 0.2
  microcytosis: 0.45
  mucosal-telangiectasias: 0.82
  nasal-bleeding-point: 0.35
  pallor: 0.38
  palpitations: 0.15
  pulmonary-hypertension: 0.14
  recurrent-epistaxis: 0.9
  right-to-left-shunt: 0.38
  ring-enhancing-lesion: 0.04
  seizure: 0.04
  severe-anemia: 0.18
  symptoms-since-childhood: 0.45
  telangiectasias: 0.85
  transfusion-dependence: 0.1
  vascular-nidus: 0.1
  portal-hypertension: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  conjunctival-telangiectasia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
