// Student Name, abc0123, CSCE 1030: a game of paintball
#include <iostream>
#include <string>
#include <random>
#include <chrono>
using namespace std;
const int SIZE=10; // the side of the square
enum mode{OPPONENT,PARTNER};
int main(){
cout<<"*** Student Name *** abc0123 *** student@example.edu ***\n*** Computer Science, CSCE 1030 ***\n";
cout<<"RULES: shoot your opponent to win. If you shoot your partner or alert your opponent you lose.\n";
default_random_engine e(chrono::system_clock::now().time_since_epoch().count());
e.discard(5);
string bad="0 0",good="0 0",line,ans,ending="";
bad[0]+=e()%SIZE; bad[2]+=e()%SIZE;
do{good[0]='0'+e()%SIZE; good[2]='0'+e()%SIZE;}while(good==bad);
int total=3,used=0; bool got=false;
while(ending==""){
 cout<<"Where too? (X Y)\n";
 getline(cin,line);
 if(line.size()!=3||!isdigit(line[0])||line[1]!=' '||!isdigit(line[2])){cout<<"Invaild spot\n";continue;}
 cout<<"Opponet or Partner? (O/P)\n";
 getline(cin,ans);
 while(ans!="O"&&ans!="o"&&ans!="P"&&ans!="p"){cout<<"Just O or P plz\n";getline(cin,ans);}
 mode m=(ans=="O"||ans=="o")?OPPONENT:PARTNER;
 switch(m){
 case OPPONENT:
  if(line==bad)ending="U hit the opponet, WINNER!";
  else if(line==good)ending="U hit ur partner... GAME OVER";
  else{cout<<"Mised!\n";used++;}
  break;
 case PARTNER:
  if(got){cout<<"Cheater!! -1 try\n";used++;}
  else if(line==good){cout<<"Partner found, x2 tries\n";got=true;total+=total-used;}
  else if(line==bad)ending="U alerted the opponet... GAME OVER";
  else{cout<<"Not hear!\n";used++;}
 }
 if(ending==""&&used>=total)ending="Out of tries... GAME OVER";
 if(ending=="")cout<<total-used<<" more to go\n";
}
cout<<ending<<"\n";
cout<<"Press enter to quit";
getline(cin,line);
}
