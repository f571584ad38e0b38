# yaml-language-server: $schema=../../schema/disease.json
name: Cardiac sarcoidosis
synonyms:
  - sarcoid cardiomyopathy
  - myocardial sarcoidosis
  - sarcoid myocarditis
mondo: MONDO:0001707
icd10cm: [D86.85]
expected: 0.000015
ages: {"<15": 0.02, 15-44: 0.8, 45-64: 2, 65+: 0.8}
usual_ages: {from: 32, to: 72}
urgency: urgent
course: chronic
broader: sarcoidosis
causes:
  complete-heart-block: 0.25
  congestive-heart-failure: 0.25
  ventricular-tachycardia: 0.25
risks:
  african-ancestry: 2.5
  known-sarcoidosis: 200
findings:
  bibasilar-crackles: 0.18
  bilateral-hilar-lymphadenopathy: 0.42
  bilateral-leg-edema: 0.2
  bradycardia: 0.28
  cardiac-arrest: 0.08
  cardiomegaly: 0.25
  chest-pain: 0.2
  course-days: 0.15
  course-hours: 0.15
  course-months: 0.45
  course-weeks: 0.25
  diastolic-dysfunction: 0.35
  dilated-left-ventricle: 0.3
  dizziness: 0.3
  dry-cough: 0.18
  ecg-atrial-fibrillation: 0.15
  ecg-av-block: 0.5
  ecg-complete-heart-block: 0.3
  ecg-lbbb: 0.12
  ecg-rbbb: 0.35
  ecg-second-degree-block: 0.15
  ecg-ventricular-ectopy: 0.45
  ecg-wide-complex-tachycardia: 0.3
  echo-mitral-regurgitation: 0.25
  exertional-dyspnea: 0.55
  fatigue: 0.48
  generalized-weakness: 0.22
  high-ace: 0.35
  high-bnp: 0.6
  high-soluble-il2-receptor: 0.4
  high-troponin: 0.38
  hilar-lymphadenopathy: 0.6
  hypercalcemia: 0.07
  jugular-venous-distension: 0.18
  late-gadolinium-enhancement: 0.9
  low-ejection-fraction: 0.55
  malaise: 0.17
  multiple-lung-nodules: 0.25
  myocardial-fdg-uptake: 0.8
  myocardial-inflammation: 0.55
  noncaseating-granulomas: 0.65
  orthopnea: 0.2
  palpitations: 0.45
  paroxysmal-nocturnal-dyspnea: 0.11
  pericardial-effusion: 0.1
  presyncope: 0.28
  pulmonary-edema: 0.14
  regional-wall-motion-abnormality: 0.5
  right-heart-strain: 0.2
  s3-gallop: 0.09
  steroid-responsive: 0.45
  syncope: 0.28
  unobstructed-coronaries: 0.8
  uveitis: 0.08
  ventricular-outpouching: 0.12
  weight-loss: 0.1
