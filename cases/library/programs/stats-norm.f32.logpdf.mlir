// input x: normal 0 1
// input scale: uniform 0.25 4
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>, %arg1: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result"}) {
    %0 = chlo.square %arg1 : tensor<13xf32> -> tensor<13xf32>
    %cst = stablehlo.constant dense<6.28318548> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %2 = stablehlo.multiply %1, %0 : tensor<13xf32>
    %3 = stablehlo.log %2 : tensor<13xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<13xf32>
    %6 = chlo.square %5 : tensor<13xf32> -> tensor<13xf32>
    %7 = stablehlo.divide %6, %0 : tensor<13xf32>
    %8 = stablehlo.add %3, %7 : tensor<13xf32>
    %cst_1 = stablehlo.constant dense<-2.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %10 = stablehlo.divide %8, %9 : tensor<13xf32>
    return %10 : tensor<13xf32>
  }
}
