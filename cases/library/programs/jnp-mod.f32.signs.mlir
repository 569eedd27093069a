// input x: whole -9 9
// input y: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<29xf32>, %arg1: tensor<29xf32>) -> (tensor<29xf32> {jax.result_info = "result[0]"}, tensor<29xf32> {jax.result_info = "result[1]"}) {
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<29xf32>
    %1 = stablehlo.multiply %0, %arg1 : tensor<29xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<29xf32>
    %3 = stablehlo.add %1, %2 : tensor<29xf32>
    %4 = call @remainder(%arg0, %3) : (tensor<29xf32>, tensor<29xf32>) -> tensor<29xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<29xf32>
    %6 = stablehlo.multiply %5, %arg1 : tensor<29xf32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<29xf32>
    %8 = stablehlo.add %6, %7 : tensor<29xf32>
    %9 = call @fmod(%arg0, %8) : (tensor<29xf32>, tensor<29xf32>) -> tensor<29xf32>
    return %4, %9 : tensor<29xf32>, tensor<29xf32>
  }
  func.func private @remainder(%arg0: tensor<29xf32>, %arg1: tensor<29xf32>) -> tensor<29xf32> {
    %0 = stablehlo.remainder %arg0, %arg1 : tensor<29xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<29xf32>
    %2 = stablehlo.compare NE, %0, %1, FLOAT : (tensor<29xf32>, tensor<29xf32>) -> tensor<29xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<29xf32>
    %4 = stablehlo.compare LT, %0, %3, FLOAT : (tensor<29xf32>, tensor<29xf32>) -> tensor<29xi1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<29xf32>
    %6 = stablehlo.compare LT, %arg1, %5, FLOAT : (tensor<29xf32>, tensor<29xf32>) -> tensor<29xi1>
    %7 = stablehlo.compare NE, %4, %6, UNSIGNED : (tensor<29xi1>, tensor<29xi1>) -> tensor<29xi1>
    %8 = stablehlo.and %7, %2 : tensor<29xi1>
    %9 = stablehlo.add %0, %arg1 : tensor<29xf32>
    %10 = stablehlo.select %8, %9, %0 : tensor<29xi1>, tensor<29xf32>
    return %10 : tensor<29xf32>
  }
  func.func private @fmod(%arg0: tensor<29xf32>, %arg1: tensor<29xf32>) -> tensor<29xf32> {
    %0 = stablehlo.remainder %arg0, %arg1 : tensor<29xf32>
    return %0 : tensor<29xf32>
  }
}
