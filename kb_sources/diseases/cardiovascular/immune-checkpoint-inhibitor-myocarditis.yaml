# yaml-language-server: $schema=../../schema/disease.json
name: Immune checkpoint inhibitor myocarditis
synonyms: [checkpoint inhibitor-associated myocarditis, ICI myocarditis, pembrolizumab-induced myocarditis, immune-related myocarditis]
icd10cm: [I40]
expected: 0.0000015
ages: {"<15": 0.003, 15-44: 0.15, 45-64: 1.1, 65+: 2.6}
usual_ages: {from: 44, to: 84}
sexes: {male: 1.8, female: 1}
urgency: emergency
course: acute
broader: myocarditis
causes:
  complete-heart-block: 0.25
  inflammatory-myositis: 0.35
  myasthenia-gravis: 0.22
findings:
  checkpoint-inhibitor-use: 0.95
  chest-pain: 0.27
  chest-tightness: 0.25
  course-days: 0.6
  course-hours: 0.15
  course-months: 0.02
  course-weeks: 0.23
  diplopia: 0.2
  dysphagia: 0.13
  dyspnea: 0.62
  ecg-complete-heart-block: 0.27
  ecg-rbbb: 0.25
  ecg-st-elevation: 0.22
  fatigue: 0.52
  high-bnp: 0.7
  high-ck: 0.75
  high-ldh: 0.35
  high-myoglobin: 0.32
  high-transaminases: 0.52
  high-troponin: 0.95
  hypotension: 0.2
  known-cancer: 0.95
  late-gadolinium-enhancement: 0.38
  low-ejection-fraction: 0.4
  muscle-weakness: 0.38
  myalgia: 0.27
  myocardial-inflammation: 0.48
  palpitations: 0.25
  pericardial-effusion: 0.13
  ptosis: 0.32
  steroid-responsive: 0.45
  unobstructed-coronaries: 0.58
  ventricular-arrhythmia: 0.25
