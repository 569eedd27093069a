// input cotangent: normal 0 1
// input q: normal 0 1
// input k: normal 0 1
// input v: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x9x6x8xbf16>, %arg1: tensor<2x9x6x8xbf16>, %arg2: tensor<2x9x2x8xbf16>, %arg3: tensor<2x9x2x8xbf16>) -> (tensor<2x9x6x8xbf16> {jax.result_info = "result[0]"}, tensor<2x9x2x8xbf16> {jax.result_info = "result[1]"}, tensor<2x9x2x8xbf16> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.iota dim = 0 : tensor<9x9xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<9x9xi32>
    %2 = stablehlo.add %0, %1 : tensor<9x9xi32>
    %3 = stablehlo.iota dim = 1 : tensor<9x9xi32>
    %4 = stablehlo.compare GE, %2, %3, SIGNED : (tensor<9x9xi32>, tensor<9x9xi32>) -> tensor<9x9xi1>
    %5 = stablehlo.reshape %arg1 : (tensor<2x9x6x8xbf16>) -> tensor<2x9x2x3x8xbf16>
    %6 = stablehlo.dot_general %arg2, %5, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [4], precision = [DEFAULT, DEFAULT] : (tensor<2x9x2x8xbf16>, tensor<2x9x2x3x8xbf16>) -> tensor<2x2x9x9x3xf32>
    %7 = stablehlo.transpose %6, dims = [0, 1, 4, 3, 2] : (tensor<2x2x9x9x3xf32>) -> tensor<2x2x3x9x9xf32>
    %cst = stablehlo.constant dense<0.353553385> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x2x3x9x9xf32>
    %9 = stablehlo.multiply %7, %8 : tensor<2x2x3x9x9xf32>
    %cst_0 = stablehlo.constant dense<-1.000000e+30> : tensor<f32>
    %10:3 = call @_where(%4, %9, %cst_0) : (tensor<9x9xi1>, tensor<2x2x3x9x9xf32>, tensor<f32>) -> (tensor<2x2x3x9x9xf32>, tensor<2x2x3x9x9xi1>, tensor<2x2x3x9x9xf32>)
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %11 = stablehlo.reduce(%10#0 init: %cst_1) applies stablehlo.maximum across dimensions = [4] : (tensor<2x2x3x9x9xf32>, tensor<f32>) -> tensor<2x2x3x9xf32>
    %12 = stablehlo.reshape %11 : (tensor<2x2x3x9xf32>) -> tensor<2x2x3x9x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2, 3, 4] : (tensor<2x2x3x9x1xf32>) -> tensor<2x2x3x9x9xf32>
    %14 = stablehlo.compare EQ, %10#0, %13, FLOAT : (tensor<2x2x3x9x9xf32>, tensor<2x2x3x9x9xf32>) -> tensor<2x2x3x9x9xi1>
    %15 = stablehlo.convert %14 : (tensor<2x2x3x9x9xi1>) -> tensor<2x2x3x9x9xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.reduce(%15 init: %cst_2) applies stablehlo.add across dimensions = [4] : (tensor<2x2x3x9x9xf32>, tensor<f32>) -> tensor<2x2x3x9xf32>
    %cst_3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x2x3x9xf32>
    %18 = stablehlo.maximum %17, %11 : tensor<2x2x3x9xf32>
    %19 = stablehlo.compare EQ, %11, %18, FLOAT : (tensor<2x2x3x9xf32>, tensor<2x2x3x9xf32>) -> tensor<2x2x3x9xi1>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<2x2x3x9xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x2x3x9xf32>
    %22 = stablehlo.select %19, %20, %21 : tensor<2x2x3x9xi1>, tensor<2x2x3x9xf32>
    %cst_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x2x3x9xf32>
    %24 = stablehlo.compare EQ, %23, %18, FLOAT : (tensor<2x2x3x9xf32>, tensor<2x2x3x9xf32>) -> tensor<2x2x3x9xi1>
    %cst_7 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2x2x3x9xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<2x2x3x9xf32>
    %27 = stablehlo.select %24, %25, %26 : tensor<2x2x3x9xi1>, tensor<2x2x3x9xf32>
    %28 = stablehlo.divide %22, %27 : tensor<2x2x3x9xf32>
    %29 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<2x2x3x9xf32>) -> tensor<2x2x3x9x1xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2, 3, 4] : (tensor<2x2x3x9x1xf32>) -> tensor<2x2x3x9x9xf32>
    %31 = stablehlo.subtract %10#0, %30 : tensor<2x2x3x9x9xf32>
    %32 = stablehlo.exponential %31 : tensor<2x2x3x9x9xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %33 = stablehlo.reduce(%32 init: %cst_9) applies stablehlo.add across dimensions = [4] : (tensor<2x2x3x9x9xf32>, tensor<f32>) -> tensor<2x2x3x9xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1, 2, 3] : (tensor<2x2x3x9xf32>) -> tensor<2x2x3x9x1xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [0, 1, 2, 3, 4] : (tensor<2x2x3x9x1xf32>) -> tensor<2x2x3x9x9xf32>
    %36 = stablehlo.divide %32, %35 : tensor<2x2x3x9x9xf32>
    %37 = stablehlo.multiply %34, %34 : tensor<2x2x3x9x1xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %38 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2x2x3x9x1xf32>
    %39 = stablehlo.divide %38, %37 : tensor<2x2x3x9x1xf32>
    %40 = stablehlo.convert %36 : (tensor<2x2x3x9x9xf32>) -> tensor<2x2x3x9x9xbf16>
    %41 = stablehlo.dot_general %arg3, %40, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<2x9x2x8xbf16>, tensor<2x2x3x9x9xbf16>) -> tensor<2x2x8x3x9xbf16>
    %42 = stablehlo.transpose %41, dims = [0, 4, 1, 3, 2] : (tensor<2x2x8x3x9xbf16>) -> tensor<2x9x2x3x8xbf16>
    %43 = stablehlo.reshape %42 : (tensor<2x9x2x3x8xbf16>) -> tensor<2x9x6x8xbf16>
    %44 = stablehlo.reshape %arg0 : (tensor<2x9x6x8xbf16>) -> tensor<2x9x2x3x8xbf16>
    %45 = stablehlo.transpose %44, dims = [0, 2, 4, 3, 1] : (tensor<2x9x2x3x8xbf16>) -> tensor<2x2x8x3x9xbf16>
    %46 = stablehlo.dot_general %45, %arg3, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x2x8x3x9xbf16>, tensor<2x9x2x8xbf16>) -> tensor<2x2x3x9x9xbf16>
    %47 = stablehlo.dot_general %45, %40, batching_dims = [0, 1] x [0, 1], contracting_dims = [3, 4] x [2, 3], precision = [DEFAULT, DEFAULT] : (tensor<2x2x8x3x9xbf16>, tensor<2x2x3x9x9xbf16>) -> tensor<2x2x8x9xbf16>
    %48 = stablehlo.transpose %47, dims = [0, 3, 1, 2] : (tensor<2x2x8x9xbf16>) -> tensor<2x9x2x8xbf16>
    %49 = stablehlo.convert %46 : (tensor<2x2x3x9x9xbf16>) -> tensor<2x2x3x9x9xf32>
    %50 = stablehlo.broadcast_in_dim %39, dims = [0, 1, 2, 3, 4] : (tensor<2x2x3x9x1xf32>) -> tensor<2x2x3x9x9xf32>
    %51 = stablehlo.multiply %49, %50 : tensor<2x2x3x9x9xf32>
    %52 = stablehlo.multiply %51, %32 : tensor<2x2x3x9x9xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %53 = stablehlo.reduce(%52 init: %cst_11) applies stablehlo.add across dimensions = [4] : (tensor<2x2x3x9x9xf32>, tensor<f32>) -> tensor<2x2x3x9xf32>
    %54 = stablehlo.reshape %53 : (tensor<2x2x3x9xf32>) -> tensor<2x2x3x9x1xf32>
    %55 = stablehlo.negate %54 : tensor<2x2x3x9x1xf32>
    %56 = stablehlo.broadcast_in_dim %34, dims = [0, 1, 2, 3, 4] : (tensor<2x2x3x9x1xf32>) -> tensor<2x2x3x9x9xf32>
    %57 = stablehlo.divide %49, %56 : tensor<2x2x3x9x9xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %58 = stablehlo.reduce(%55 init: %cst_12) applies stablehlo.add across dimensions = [4] : (tensor<2x2x3x9x1xf32>, tensor<f32>) -> tensor<2x2x3x9xf32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3] : (tensor<2x2x3x9xf32>) -> tensor<2x2x3x9x9xf32>
    %60 = stablehlo.add %57, %59 : tensor<2x2x3x9x9xf32>
    %61 = stablehlo.multiply %60, %32 : tensor<2x2x3x9x9xf32>
    %62 = call @_where_0(%10#1, %10#2, %61) : (tensor<2x2x3x9x9xi1>, tensor<2x2x3x9x9xf32>, tensor<2x2x3x9x9xf32>) -> tensor<2x2x3x9x9xf32>
    %cst_13 = stablehlo.constant dense<0.353553385> : tensor<f32>
    %63 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x2x3x9x9xf32>
    %64 = stablehlo.multiply %62, %63 : tensor<2x2x3x9x9xf32>
    %65 = stablehlo.transpose %64, dims = [0, 1, 4, 3, 2] : (tensor<2x2x3x9x9xf32>) -> tensor<2x2x9x9x3xf32>
    %66 = stablehlo.convert %65 : tensor<2x2x9x9x3xf32>
    %67 = stablehlo.convert %arg2 : (tensor<2x9x2x8xbf16>) -> tensor<2x9x2x8xf32>
    %68 = stablehlo.dot_general %66, %67, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x2x9x9x3xf32>, tensor<2x9x2x8xf32>) -> tensor<2x2x9x3x8xf32>
    %69 = stablehlo.transpose %68, dims = [0, 2, 1, 3, 4] : (tensor<2x2x9x3x8xf32>) -> tensor<2x9x2x3x8xf32>
    %70 = stablehlo.convert %69 : (tensor<2x9x2x3x8xf32>) -> tensor<2x9x2x3x8xbf16>
    %71 = stablehlo.convert %65 : tensor<2x2x9x9x3xf32>
    %72 = stablehlo.convert %5 : (tensor<2x9x2x3x8xbf16>) -> tensor<2x9x2x3x8xf32>
    %73 = stablehlo.dot_general %71, %72, batching_dims = [0, 1] x [0, 2], contracting_dims = [3, 4] x [1, 3], precision = [DEFAULT, DEFAULT] : (tensor<2x2x9x9x3xf32>, tensor<2x9x2x3x8xf32>) -> tensor<2x2x9x8xf32>
    %74 = stablehlo.transpose %73, dims = [0, 2, 1, 3] : (tensor<2x2x9x8xf32>) -> tensor<2x9x2x8xf32>
    %75 = stablehlo.convert %74 : (tensor<2x9x2x8xf32>) -> tensor<2x9x2x8xbf16>
    %76 = stablehlo.reshape %70 : (tensor<2x9x2x3x8xbf16>) -> tensor<2x9x6x8xbf16>
    return %76, %75, %48 : tensor<2x9x6x8xbf16>, tensor<2x9x2x8xbf16>, tensor<2x9x2x8xbf16>
  }
  func.func private @_where(%arg0: tensor<9x9xi1>, %arg1: tensor<2x2x3x9x9xf32>, %arg2: tensor<f32>) -> (tensor<2x2x3x9x9xf32>, tensor<2x2x3x9x9xi1>, tensor<2x2x3x9x9xf32>) {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [3, 4] : (tensor<9x9xi1>) -> tensor<2x2x3x9x9xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x2x3x9x9xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<2x2x3x9x9xi1>, tensor<2x2x3x9x9xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x2x3x9x9xf32>
    return %3, %1, %4 : tensor<2x2x3x9x9xf32>, tensor<2x2x3x9x9xi1>, tensor<2x2x3x9x9xf32>
  }
  func.func private @_where_0(%arg0: tensor<2x2x3x9x9xi1>, %arg1: tensor<2x2x3x9x9xf32>, %arg2: tensor<2x2x3x9x9xf32>) -> tensor<2x2x3x9x9xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x2x3x9x9xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<2x2x3x9x9xi1>, tensor<2x2x3x9x9xf32>
    return %1 : tensor<2x2x3x9x9xf32>
  }
}
