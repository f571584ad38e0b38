# yaml-language-server: $schema=../../schema/disease.json
name: Hereditary hemorrhagic telangiectasia
synonyms: [Osler-Weber-Rendu syndrome, HHT, Rendu-Osler-Weber disease]
mondo: MONDO:0019180
icd10cm: [I78.0]
prior: 0.000012
ages: {"<15": 0.25, 15-44: 0.8, 45-64: 1.4, 65+: 1.4}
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
  recurrent-epistaxis: 0.9
  telangiectasias: 0.85
  hht-mutation: 0.85
  course-months: 0.82
  mucosal-telangiectasias: 0.82
  arteriovenous-shunting: 0.62
  anemia: 0.62
  low-ferritin: 0.55
  fatigue: 0.52
  microcytosis: 0.45
  symptoms-since-childhood: 0.45
  exertional-dyspnea: 0.42
  pallor: 0.38
  right-to-left-shunt: 0.38
  gut-vascular-ectasia: 0.35
  fecal-occult-blood: 0.27
  hypoxemia: 0.22
  melena: 0.2
  lung-nodule: 0.2
  headache: 0.2
  pulmonary-hypertension: 0.14
  clubbing: 0.12
  cardiomegaly: 0.12
  vascular-nidus: 0.1
  cyanosis: 0.09
  hepatic-bruit: 0.09
  course-weeks: 0.08
  hemoptysis: 0.08
  cerebral-infarct: 0.07
  course-hours: 0.05
  course-days: 0.05
