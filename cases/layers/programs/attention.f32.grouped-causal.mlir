// input q: normal 0 1
// input k: normal 0 1
// input v: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x9x6x8xf32>, %arg1: tensor<2x9x2x8xf32>, %arg2: tensor<2x9x2x8xf32>) -> (tensor<2x9x6x8xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.iota dim = 0 : tensor<9x9xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<9x9xi32>
    %2 = stablehlo.add %0, %1 : tensor<9x9xi32>
    %3 = stablehlo.iota dim = 1 : tensor<9x9xi32>
    %4 = stablehlo.compare GE, %2, %3, SIGNED : (tensor<9x9xi32>, tensor<9x9xi32>) -> tensor<9x9xi1>
    %5 = stablehlo.reshape %arg0 : (tensor<2x9x6x8xf32>) -> tensor<2x9x2x3x8xf32>
    %6 = stablehlo.dot_general %arg1, %5, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [4], precision = [DEFAULT, DEFAULT] : (tensor<2x9x2x8xf32>, tensor<2x9x2x3x8xf32>) -> tensor<2x2x9x9x3xf32>
    %7 = stablehlo.transpose %6, dims = [0, 1, 4, 3, 2] : (tensor<2x2x9x9x3xf32>) -> tensor<2x2x3x9x9xf32>
    %cst = stablehlo.constant dense<0.353553385> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x2x3x9x9xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<2x2x3x9x9xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+30> : tensor<f32>
    %10 = call @_where(%4, %9, %cst_0) : (tensor<9x9xi1>, tensor<2x2x3x9x9xf32>, tensor<f32>) -> tensor<2x2x3x9x9xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %11 = stablehlo.reduce(%10 init: %cst_1) applies stablehlo.maximum across dimensions = [4] : (tensor<2x2x3x9x9xf32>, tensor<f32>) -> tensor<2x2x3x9xf32>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x2x3x9xf32>
    %13 = stablehlo.maximum %12, %11 : tensor<2x2x3x9xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2, 3] : (tensor<2x2x3x9xf32>) -> tensor<2x2x3x9x1xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2, 3, 4] : (tensor<2x2x3x9x1xf32>) -> tensor<2x2x3x9x9xf32>
    %16 = stablehlo.subtract %10, %15 : tensor<2x2x3x9x9xf32>
    %17 = stablehlo.exponential %16 : tensor<2x2x3x9x9xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.reduce(%17 init: %cst_3) applies stablehlo.add across dimensions = [4] : (tensor<2x2x3x9x9xf32>, tensor<f32>) -> tensor<2x2x3x9xf32>
    %19 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<2x2x3x9xf32>) -> tensor<2x2x3x9x1xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2, 3, 4] : (tensor<2x2x3x9x1xf32>) -> tensor<2x2x3x9x9xf32>
    %21 = stablehlo.divide %17, %20 : tensor<2x2x3x9x9xf32>
    %22 = stablehlo.dot_general %arg2, %21, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<2x9x2x8xf32>, tensor<2x2x3x9x9xf32>) -> tensor<2x2x8x3x9xf32>
    %23 = stablehlo.transpose %22, dims = [0, 4, 1, 3, 2] : (tensor<2x2x8x3x9xf32>) -> tensor<2x9x2x3x8xf32>
    %24 = stablehlo.reshape %23 : (tensor<2x9x2x3x8xf32>) -> tensor<2x9x6x8xf32>
    return %24 : tensor<2x9x6x8xf32>
  }
  func.func private @_where(%arg0: tensor<9x9xi1>, %arg1: tensor<2x2x3x9x9xf32>, %arg2: tensor<f32>) -> tensor<2x2x3x9x9xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [3, 4] : (tensor<9x9xi1>) -> tensor<2x2x3x9x9xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x2x3x9x9xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<2x2x3x9x9xi1>, tensor<2x2x3x9x9xf32>
    return %3 : tensor<2x2x3x9x9xf32>
  }
}
