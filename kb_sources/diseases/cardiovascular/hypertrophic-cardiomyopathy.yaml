# yaml-language-server: $schema=../../schema/disease.json
name: Hypertrophic cardiomyopathy
synonyms: [apical hypertrophic cardiomyopathy, HCM, HOCM, hypertrophic obstructive cardiomyopathy, idiopathic hypertrophic subaortic stenosis]
mondo: MONDO:0005045
icd10cm: [I42.1, I42.2]
icd9cm: ["425.1", {code: "425.4", share: 0.05}]
expected: 0.00012
ages: {"<15": 0.4, 15-44: 1, 45-64: 1.3, 65+: 1.1}
usual_ages: {from: 12, to: 76}
sexes: {male: 1.5, female: 1}
urgency: urgent
course: chronic
broader: cardiomyopathy
causes:
  atrial-fibrillation: 0.15
  congestive-heart-failure: 0.12
  mitral-regurgitation: 0.2
  ventricular-fibrillation: 0.02
  ventricular-tachycardia: 0.1
risks:
  athlete: 4
  family-cardiomyopathy: 40
  family-coronary-disease: 1.3
  family-sudden-death: 35
findings:
  apical-murmur: 0.17
  asymmetric-septal-hypertrophy: 0.85
  bibasilar-crackles: 0.03
  bisferiens-pulse: 0.08
  cardiac-arrest: 0.05
  cardiomegaly: 0.03
  chest-pain: 0.38
  chest-tightness: 0.18
  course-days: 0.07
  course-hours: 0.17
  course-months: 0.63
  course-weeks: 0.13
  diastolic-dysfunction: 0.42
  displaced-apex: 0.17
  dizziness: 0.42
  ecg-atrial-fibrillation: 0.03
  ecg-left-axis: 0.17
  ecg-lvh: 0.66
  ecg-preexcitation: 0.03
  ecg-q-waves: 0.17
  ecg-st-depression: 0.03
  ecg-t-wave-inversion: 0.42
  ecg-ventricular-ectopy: 0.2
  ecg-wide-complex-tachycardia: 0.12
  echo-mitral-regurgitation: 0.17
  episodic-course: 0.17
  exercise-intolerance: 0.17
  exertional-chest-pain: 0.28
  exertional-dyspnea: 0.55
  exertional-symptoms: 0.62
  exertional-syncope: 0.18
  fatigue: 0.28
  high-bnp: 0.17
  holosystolic-murmur: 0.17
  incidental-presentation: 0.42
  lasting-minutes: 0.17
  late-gadolinium-enhancement: 0.5
  left-atrial-enlargement: 0.42
  left-sternal-border-murmur: 0.66
  murmur-louder-with-valsalva: 0.48
  murmur-radiating-to-axilla: 0.03
  orthopnea: 0.03
  palpitations: 0.42
  paradoxical-split-s2: 0.03
  precordial-thrill: 0.03
  presyncope: 0.28
  prominent-a-wave: 0.17
  rapid-recovery: 0.17
  relief-with-rest: 0.17
  s4-gallop: 0.42
  sarcomere-mutation: 0.35
  seconds-long-pain: 0.03
  skipped-beats: 0.08
  strenuous-exercise: 0.17
  substernal-chest-pain: 0.03
  sudden-onset: 0.17
  sustained-apical-impulse: 0.42
  symptoms-resolved: 0.17
  syncope: 0.22
  syncope-without-warning: 0.17
  systolic-anterior-motion: 0.55
  systolic-coronary-compression: 0.06
  systolic-ejection-murmur: 0.66
  ventricular-arrhythmia: 0.2
